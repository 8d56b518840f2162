import type { Pin, StopFavourite } from '#contracts/stored';

export interface Favourites {
  stopFavs: StopFavourite[];
  pins: Pin[];
}

/** The only ways in which favourites change. */
export type FavouriteChange =
  | { list: 'stopFavs'; type: 'add'; item: StopFavourite }
  | { list: 'stopFavs'; type: 'rename'; stopCode: string; name: string }
  | { list: 'stopFavs'; type: 'remove'; stopCode: string }
  | { list: 'pins'; type: 'add' | 'remove'; item: Pin };

export const LONGEST_ALIAS = 60;

export function aliasProblem(alias: string): 'empty' | 'tooLong' | undefined {
  const { length } = Array.from(alias.trim());
  return length === 0 ? 'empty' : length > LONGEST_ALIAS ? 'tooLong' : undefined;
}

/** Pure and idempotent, so that a change can be applied on top of another tab's list, or twice. */
export function applyChange(favourites: Favourites, change: FavouriteChange): Favourites {
  return change.list === 'pins'
    ? { ...favourites, pins: changePins(favourites.pins, change) }
    : { ...favourites, stopFavs: changeStops(favourites.stopFavs, change) };
}

function changeStops(stops: StopFavourite[], change: FavouriteChange & { list: 'stopFavs' }): StopFavourite[] {
  if (change.type === 'remove') return stops.filter(({ stopCode }) => stopCode !== change.stopCode);
  const { stopCode, name } = change.type === 'add' ? change.item : change;
  if (aliasProblem(name)) return stops;
  const changed = change.type === 'add' ? change.item : undefined;
  if (changed && !stops.some((stop) => stop.stopCode === stopCode))
    return [...stops, { ...changed, name: name.trim() }];
  return stops.map((stop) => (stop.stopCode === stopCode ? { ...(changed ?? stop), name: name.trim() } : stop));
}

function changePins(pins: Pin[], { type, item }: FavouriteChange & { list: 'pins' }): Pin[] {
  const isSame = (pin: Pin): boolean =>
    pin.stopCode === item.stopCode && pin.lineCode === item.lineCode && pin.lineDir === item.lineDir;
  if (type === 'remove') return pins.filter((pin) => !isSame(pin));
  return pins.some(isSame) ? pins : [...pins, item];
}
