import { useAppSelector } from '#store/hooks';
import { selectTravelOptions } from '#store/slices/planner';
import { STEP_FREE_GAIT, secondsToWalk, USUAL_GAIT, WINDING } from '#transit/planner/walking/model';
import { MINUTE, type Seconds } from '#transit/time/units';
import { useDeviceLocation } from '../../platform/location';
import { useStopsByWalk } from './useStopsByWalk';

/** How long the rider needs to reach a stop, if they already share their position and it is a walk away. */
export function useWalkTo(stopCode: string): Seconds | undefined {
  const location = useDeviceLocation('ifAllowed');
  const { stepFree, walkKmPerHour } = useAppSelector(selectTravelOptions);
  const point = location.state === 'found' ? location.point : undefined;
  const { stops } = useStopsByWalk(point ?? {}, { skip: !point });
  const stop = stops?.find((one) => one.stopCode === stopCode);
  if (!stop) return undefined;
  const gait = stepFree ? STEP_FREE_GAIT : USUAL_GAIT;
  const metres = stop.isWalked ? stop.metres : WINDING * stop.metres;
  const seconds = secondsToWalk(metres, { ...gait, kmPerHour: walkKmPerHour ?? gait.kmPerHour });
  return seconds >= MINUTE ? seconds : undefined;
}
