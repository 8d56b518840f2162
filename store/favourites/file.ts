import { decode, versionOf } from '../persistence/format';
import { aliasOf, aliasProblem, LIST_NAMES, type Favourites, type NamedList } from './changes';
import { favouritesFormat } from './slice';

const KIND = 'yallega-favourites';

export type ImportProblem = 'notOurs' | 'newer' | 'otherNetwork';
export type Imported = { favourites: Favourites; skipped: number } | { problem: ImportProblem };

/** The stored slice's own format, so that one set of upgrades opens both, with the network that its codes belong to. */
export function writeFavouritesFile(favourites: Favourites, network: string): string {
  const data = Object.fromEntries(LIST_NAMES.map((list) => [list, favourites[list]]));
  return `${JSON.stringify({ kind: KIND, version: versionOf(favouritesFormat), network, data }, null, 2)}\n`;
}

interface Envelope {
  kind?: unknown;
  network?: unknown;
  data?: Record<string, unknown> | null;
}

function envelopeOf(text: string): Envelope {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

export function readFavouritesFile(text: string, network: string): Imported {
  const envelope = envelopeOf(text);
  if (envelope.kind !== KIND) return { problem: 'notOurs' };
  const { state, condition } = decode(favouritesFormat, text);
  if (condition === 'newer') return { problem: 'newer' };
  if (envelope.network !== network) return { problem: 'otherNetwork' };

  const named = <List extends NamedList>(list: List): Favourites[List] =>
    state[list].filter((item) => !aliasProblem(aliasOf(list, item))) as Favourites[List];
  const favourites = {
    stopFavs: named('stopFavs'),
    lineFavs: named('lineFavs'),
    placeFavs: named('placeFavs'),
    tripFavs: named('tripFavs'),
    pins: state.pins,
  };
  const written = LIST_NAMES.flatMap((list) => envelope.data?.[list] ?? []).length;
  return { favourites, skipped: written - countFavourites(favourites) };
}

export const countFavourites = (favourites: Favourites): number =>
  LIST_NAMES.reduce((sum, list) => sum + favourites[list].length, 0);
