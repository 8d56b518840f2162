import type { LineFavourite, Pin, PlaceFavourite, StopFavourite, TripFavourite } from '#contracts/stored';

export interface FavouriteItems {
  stopFavs: StopFavourite;
  lineFavs: LineFavourite;
  placeFavs: PlaceFavourite;
  tripFavs: TripFavourite;
  pins: Pin;
}
export type ListName = keyof FavouriteItems;
/** The lists whose items have an alias. */
export type NamedList = Exclude<ListName, 'pins'>;
export type Favourites = { [List in ListName]: FavouriteItems[List][] };

/** `add` replaces an item of the same id, and `merge` leaves it. `move` with no `beforeId` moves to the end. */
export type ListChange<Lists extends ListName = ListName> = {
  [List in Lists]: { list: List } & (
    | { type: 'add'; item: FavouriteItems[List] }
    | { type: 'merge'; items: FavouriteItems[List][] }
    | { type: 'rename'; id: string; name: string }
    | { type: 'remove'; id: string }
    | { type: 'move'; id: string; beforeId?: string }
  );
}[Lists];

export type StopIdentity = Pick<StopFavourite, 'stopCode' | 'stopName' | 'lat' | 'lng' | 'towards'>;

/** Saved stops that a new timetable describes differently. They go together, since two may have swapped codes. */
export interface Relocation {
  list: 'stopFavs';
  type: 'relocate';
  moves: { from: StopIdentity; to: StopIdentity }[];
}

/** Turns a trip round. It names the end that it is to start from, so that applying it twice does not undo it. */
export interface Reversal {
  list: 'tripFavs';
  type: 'reverse';
  id: string;
  fromId: string;
}

/** The only ways in which favourites change. */
export type FavouriteChange = ListChange | Relocation | Reversal;

export const NO_FAVOURITES: Favourites = { stopFavs: [], lineFavs: [], placeFavs: [], tripFavs: [], pins: [] };
export const LIST_NAMES: readonly ListName[] = ['stopFavs', 'lineFavs', 'placeFavs', 'tripFavs', 'pins'];
export const LONGEST_ALIAS = 60;

const IDS: { [List in ListName]: (item: FavouriteItems[List]) => string } = {
  stopFavs: (stop) => stop.stopCode,
  lineFavs: (line) => line.lineCode,
  placeFavs: (place) => place.placeId,
  tripFavs: (trip) => trip.tripId,
  pins: ({ stopCode, lineCode, lineDir }) => JSON.stringify([stopCode, lineCode, lineDir]),
};
const ALIAS_FIELDS = {
  stopFavs: 'name',
  lineFavs: 'favName',
  placeFavs: 'favName',
  tripFavs: 'favName',
  pins: undefined,
} as const;

export const idOf = <List extends ListName>(list: List, item: FavouriteItems[List]): string => IDS[list](item);

export const aliasOf = <List extends NamedList>(list: List, item: FavouriteItems[List]): string =>
  String(item[ALIAS_FIELDS[list] as keyof typeof item]);

export function withAlias<List extends ListName>(
  list: List,
  item: FavouriteItems[List],
  alias: string,
): FavouriteItems[List] {
  const field = ALIAS_FIELDS[list];
  return field === undefined ? item : { ...item, [field]: alias.trim() };
}

export function aliasProblem(alias: string): 'empty' | 'tooLong' | undefined {
  const { length } = Array.from(alias.trim());
  return length === 0 ? 'empty' : length > LONGEST_ALIAS ? 'tooLong' : undefined;
}

/** Pure and idempotent, so that a change can be applied on top of another tab's list, or twice. */
export function applyChange(favourites: Favourites, change: FavouriteChange): Favourites {
  if (change.type === 'relocate') return relocate(favourites, change);
  if (change.type === 'reverse') return reverse(favourites, change);
  return { ...favourites, [change.list]: changeList(favourites, change) };
}

function changeList<List extends ListName>(favourites: Favourites, change: ListChange<List>): FavouriteItems[List][] {
  type Item = FavouriteItems[List];
  const { list } = change;
  const items: Item[] = favourites[list];
  const has = (id: string | undefined) => (item: Item) => idOf(list, item) === id;

  switch (change.type) {
    case 'add': {
      const alias = list === 'pins' ? undefined : aliasOf(list, change.item as StopFavourite);
      if (alias !== undefined && aliasProblem(alias)) return items;
      const added = withAlias(list, change.item, alias ?? '');
      const at = items.findIndex(has(idOf(list, added)));
      return at < 0 ? [...items, added] : items.with(at, added);
    }
    case 'merge':
      return firstOfEach(list, [...items, ...change.items]);
    case 'rename':
      if (aliasProblem(change.name)) return items;
      return items.map((item) => (has(change.id)(item) ? withAlias(list, item, change.name) : item));
    case 'remove':
      return items.filter((item) => !has(change.id)(item));
    case 'move': {
      const moved = items.find(has(change.id));
      const rest = items.filter((item) => item !== moved);
      const at = change.beforeId === undefined ? rest.length : rest.findIndex(has(change.beforeId));
      return moved && at >= 0 ? rest.toSpliced(at, 0, moved) : items;
    }
  }
}

function firstOfEach<List extends ListName>(list: List, items: FavouriteItems[List][]): FavouriteItems[List][] {
  const ids = items.map((item) => idOf(list, item));
  return items.filter((_, index) => ids.indexOf(ids[index]) === index);
}

function reverse(favourites: Favourites, { id, fromId }: Reversal): Favourites {
  const tripFavs = favourites.tripFavs.map((trip) =>
    trip.tripId === id && trip.to !== 'here' && trip.to.placeId === fromId
      ? { ...trip, from: trip.to, to: trip.from }
      : trip,
  );
  return { ...favourites, tripFavs };
}

/** The position is compared too, or a stop that has just taken a code would be moved on from it. */
export const isSameStop = (a: StopIdentity, b: StopIdentity): boolean =>
  a.stopCode === b.stopCode && a.lat === b.lat && a.lng === b.lng;

/** Gives each item its `wanted` form, except that one which would take another's id stays as it is. */
function withoutClashes<List extends ListName>(
  list: List,
  items: FavouriteItems[List][],
  wanted: FavouriteItems[List][],
): FavouriteItems[List][] {
  const ids = wanted.map((item) => idOf(list, item));
  const clash = items.findLastIndex(
    (item, at) => idOf(list, item) !== ids[at] && ids.indexOf(ids[at]) !== ids.lastIndexOf(ids[at]),
  );
  // The one that stays may be in the way of a third.
  return clash < 0 ? wanted : withoutClashes(list, items, wanted.with(clash, items[clash]));
}

function relocate(favourites: Favourites, { moves }: Relocation): Favourites {
  const { stopFavs: before, pins } = favourites;
  const wanted = before.map((stop) => ({ ...stop, ...moves.find(({ from }) => isSameStop(from, stop))?.to }));
  const stopFavs = withoutClashes('stopFavs', before, wanted);
  const newCodes = new Map(before.map(({ stopCode }, at) => [stopCode, stopFavs[at].stopCode]));
  const following = pins.map((pin) => ({ ...pin, stopCode: newCodes.get(pin.stopCode) ?? pin.stopCode }));
  return { ...favourites, stopFavs, pins: withoutClashes('pins', pins, following) };
}
