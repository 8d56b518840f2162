import type { Bounds, Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import type { Holiday } from '#transit/time/holidays';
import { FRIDAY } from '#transit/time/units';
import { pickPlaces } from '../places';
import { PLACES } from './places';

export const CENTER: Point = { lat: 43.263032, lng: -2.934816 };
export const BOUNDS: Bounds = { south: 43.182751, west: -3.119364, north: 43.382468, east: -2.831988 };

export const POPULAR_PLACES: Place[] = pickPlaces(PLACES, [
  'guggenheim',
  'san-mames',
  'plaza-nueva',
  'abando',
  'basurto',
]);

/** Those that recur. A few more are decreed each year, and only a current feed knows them. */
export const HOLIDAYS: Holiday[] = [
  ...['01-01', '01-06', '05-01', '07-25', '07-31', '08-15', '10-12', '11-01', '12-06', '12-08', '12-25'].map(
    (date) => ({ date }),
  ),
  // Maundy Thursday, Good Friday and Easter Monday.
  ...[-3, -2, 1].map((fromEaster) => ({ fromEaster })),
  // The Friday of Aste Nagusia.
  { date: '08-22', nextWeekday: FRIDAY },
];
