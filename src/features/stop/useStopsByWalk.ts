import { useEffect, useMemo, useState } from 'react';
import type { Point } from '#contracts/common';
import type { StopWalks } from '#contracts/walks';
import { useAppSelector } from '#store/hooks';
import { selectOffline } from '#store/slices/offline';
import { WINDING } from '#transit/planner/walking/model';
import { withStreets } from '../../offline/useStreets';
import { useEdition } from '../../platform/edition';
import { useStopsNear, type NearStop } from './nearby-stops';

export interface StopsByWalk {
  /** Undefined until the stops have loaded, and for the moment that the walks take. */
  stops?: NearStop[];
  /** Offered when the walks came after the rows, and would put them in another order. */
  reorder?: () => void;
}

/** What is on screen for a point. */
interface Shown extends Point {
  walks?: StopWalks['stops'];
  isByWalk: boolean;
}

/** After this the rows show by straight lines, and stay in that order. */
const PATIENCE_MS = 1200;

/** Asks the worker alone, since the point may be the rider's position. The last point's rows stay until the next are in. */
function useShown({ lat, lng }: Partial<Point>): [Shown | undefined, (shown: Shown) => void] {
  const edition = useEdition();
  const hasPack = useAppSelector((state) => selectOffline(state).pack !== null);
  const isWorthAsking = hasPack && edition.streets !== undefined;
  const [shown, setShown] = useState<Shown>();
  // A screen that has no position for a while has no rows either.
  if (lat === undefined && shown) setShown(undefined);
  const isShown = shown?.lat === lat && shown?.lng === lng;
  if (lat !== undefined && lng !== undefined && !isWorthAsking && !isShown) setShown({ lat, lng, isByWalk: false });

  useEffect(() => {
    if (lat === undefined || lng === undefined || !isWorthAsking) return;
    const point = { lat, lng };
    let isWanted = true;
    function show(walks?: Shown['walks']): void {
      if (!isWanted) return;
      setShown((before) =>
        before?.lat === point.lat && before.lng === point.lng
          ? { ...before, walks: walks ?? before.walks }
          : { ...point, walks, isByWalk: walks !== undefined },
      );
    }
    const timer = setTimeout(show, PATIENCE_MS);
    void withStreets(edition, async (engine) => {
      await engine.keepAround([point]);
      return engine.answer({ name: 'stopWalks', request: point }, 0);
    }).then((answer) => show(answer && 'data' in answer ? (answer.data as StopWalks).stops : undefined));
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [edition, isWorthAsking, lat, lng]);
  return [shown, setShown];
}

const costOf = ({ metres, isWalked }: NearStop): number => (isWalked ? metres : WINDING * metres);

/** The stops near a point, the shortest walk first. With no streets on the device, the nearest in a straight line. */
export function useStopsByWalk(point: Partial<Point>, options?: { skip: boolean }): StopsByWalk {
  const [shown, setShown] = useShown(point);
  const straight = useStopsNear(shown ?? {}, options);
  return useMemo(() => {
    if (!shown || !straight) return {};
    const walks = new Map(
      shown.walks?.flatMap((walk) => (walk.estimated ? [] : [[walk.stopCode, walk.distanceMeters]])),
    );
    const measured = straight.map((stop): NearStop => {
      const metres = walks.get(stop.stopCode);
      return metres === undefined ? stop : { ...stop, metres, isWalked: true };
    });
    // A stop that the search did not reach is further on foot than all that it did, however near it lies.
    const reached = new Set(shown.walks?.map(({ stopCode }) => stopCode));
    const isBeyond = ({ stopCode }: NearStop): number => Number(!reached.has(stopCode));
    const sorted = measured.toSorted((a, b) => isBeyond(a) - isBeyond(b) || costOf(a) - costOf(b));
    if (shown.isByWalk || sorted.every((stop, index) => stop === measured[index])) return { stops: sorted };
    return { stops: measured, reorder: () => setShown({ ...shown, isByWalk: true }) };
  }, [shown, straight, setShown]);
}
