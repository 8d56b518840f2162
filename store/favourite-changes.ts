import type { LineFavourite, Pin, PlaceFavourite, StopFavourite } from '#contracts/stored';

export interface FavouriteItems {
  stopFavs: StopFavourite;
  lineFavs: LineFavourite;
  placeFavs: PlaceFavourite;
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

/** The only ways in which favourites change. */
export type FavouriteChange = ListChange | Relocation;

export const NO_FAVOURITES: Favourites = { stopFavs: [], lineFavs: [], placeFavs: [], pins: [] };
export const LIST_NAMES: readonly ListName[] = ['stopFavs', 'lineFavs', 'placeFavs', 'pins'];
export const LONGEST_ALIAS = 60;

const IDS: { [List in ListName]: (item: FavouriteItems[List]) => string } = {
  stopFavs: (stop) => stop.stopCode,
  lineFavs: (line) => line.lineCode,
  placeFavs: (place) => place.placeId,
  pins: ({ stopCode, lineCode, lineDir }) => JSON.stringify([stopCode, lineCode, lineDir]),
};
const ALIAS_FIELDS = { stopFavs: 'name', lineFavs: 'favName', placeFavs: 'favName', pins: undefined } as const;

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

function relocate(favourites: Favourites, { moves }: Relocation): Favourites {
  const newCodes = new Map<string, string>();
  const stops = favourites.stopFavs.map((stop) => {
    // The position is compared too, or a stop that has just taken a code would be moved on from it.
    const move = moves.find(
      ({ from }) => from.stopCode === stop.stopCode && from.lat === stop.lat && from.lng === stop.lng,
    );
    if (move) newCodes.set(stop.stopCode, move.to.stopCode);
    return { ...stop, ...move?.to };
  });
  const pins = favourites.pins.map((pin) => ({ ...pin, stopCode: newCodes.get(pin.stopCode) ?? pin.stopCode }));
  return { ...favourites, stopFavs: firstOfEach('stopFavs', stops), pins: firstOfEach('pins', pins) };
}
