import { routesSchema } from '#contracts/routes';
import { createPlanner } from '../planner';
import { toIso } from '../time/units';
import { at, clock, tiny } from './tiny';

/** Stops too far apart to walk between, unless `stops` moves them. */
export const spread = (trips, options = {}) => tiny(trips, { apart: 8000, ...options });

const asStored = (degrees) => Math.round(degrees * 1e6) / 1e6;

/** So many metres east and north of where a stop of `spread` lies. */
export const near = (stop, east, north = 0) => ({
  lat: asStored(43.26 + north / 111_195),
  lng: asStored(-2.95 + (stop.charCodeAt(0) - 65) * 0.0992 + east / 80_978),
});

export const waypoint = (end) =>
  typeof end === 'string'
    ? { placeId: `stop:${end}` }
    : { location: { latLng: { latitude: String(end.lat), longitude: String(end.lng) } } };

/** `when` is "10:00" or "by 10:00", with or without a date. */
export function requestOf(from, to, when, transitPreferences = {}) {
  const time = toIso(at(when.replace('by ', '')));
  const key = when.startsWith('by ') ? 'arrivalTime' : 'departureTime';
  return { origin: waypoint(from), destination: waypoint(to), [key]: time, transitPreferences };
}

export function answer(network, from, to, when, { live, now = when.replace('by ', ''), ...preferences } = {}) {
  return routesSchema.parse(
    createPlanner(network).plan(requestOf(from, to, when, preferences), { now: at(now), live }),
  );
}

/** "walk 2, 56: A 10:00 B 10:10 live, stay 56: B 10:10 C 10:20"; an approximate ride starts with "~". */
export const told = ({ legs }) =>
  legs[0].steps
    .map(({ transitDetails: ride, staticDuration }) => {
      if (!ride) return `walk ${Math.round(parseInt(staticDuration) / 60)}`;
      const { departureStop, departureTime, arrivalStop, arrivalTime } = ride.stopDetails;
      const line = `${ride.staysOnBoard ? 'stay ' : ''}${ride.approximate ? '~' : ''}${ride.transitLine.nameShort}`;
      const calls = `${departureStop.stopCode} ${clock(departureTime)} ${arrivalStop.stopCode} ${clock(arrivalTime)}`;
      return `${line}: ${calls}${ride.status === 'live' ? ' live' : ''}`;
    })
    .join(', ');

export const plans = (...question) => answer(...question).routes.map(told);
