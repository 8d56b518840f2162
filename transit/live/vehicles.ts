import type { Vehicle } from '#contracts/vehicles';
import { fromIso, type Instant, type Seconds } from '../time/units';
import { isLive, isUsable } from './freshness';

export interface AgedVehicle extends Vehicle {
  ageSeconds: Seconds;
  /** If not, this is its last known position. */
  isLive: boolean;
}

/** Vehicles fetched earlier, as they stand now: live, then last known, then gone. None is ever moved by guesswork. */
export const ageVehicles = (vehicles: readonly Vehicle[], now: Instant): AgedVehicle[] =>
  vehicles.flatMap((vehicle) => {
    const measuredAt = fromIso(vehicle.measuredAt);
    if (!isUsable(measuredAt, now)) return [];
    const ageSeconds = Math.max(0, Math.round(now - measuredAt));
    return { ...vehicle, ageSeconds, isLive: isLive(measuredAt, vehicle.liveSeconds, now) };
  });
