import type { Bounds, Point } from '#contracts/common';
import type { Place } from '#contracts/edition';
import type { Holiday } from '#transit/time/holidays';
import { FRIDAY } from '#transit/time/units';

export const CENTER: Point = { lat: 43.263032, lng: -2.934816 };
export const BOUNDS: Bounds = { south: 43.182751, west: -3.119364, north: 43.382468, east: -2.831988 };

export const POPULAR_PLACES: Place[] = [
  { placeId: 'guggenheim', mainText: 'Museo Guggenheim', secondaryText: 'Abandoibarra', lat: 43.2686, lng: -2.934 },
  { placeId: 'san-mames', mainText: 'Estadio de San Mamés', secondaryText: 'Basurto', lat: 43.2642, lng: -2.9494 },
  { placeId: 'plaza-nueva', mainText: 'Plaza Nueva', secondaryText: 'Casco Viejo', lat: 43.2591, lng: -2.9227 },
  { placeId: 'abando', mainText: 'Estación de Abando', secondaryText: 'Plaza Circular', lat: 43.2605, lng: -2.9281 },
  { placeId: 'basurto', mainText: 'Hospital de Basurto', secondaryText: 'Basurto', lat: 43.2611, lng: -2.9533 },
];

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
