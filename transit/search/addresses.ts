import type { Point } from '#contracts/common';
import type { MapResult } from '#contracts/search';
import { pointPlaceId } from '../catalog/place-ids';
import { getOrAdd, minBy } from '../collections';
import { flatDistance, toMetre, type Flat } from '../geo';
import type { Entry, Gazetteer } from '../streets/gazetteer';
import { fromGrid, metresPerUnit, toGrid } from '../streets/grid';
import { houseOf } from '../streets/houses';
import type { StreetMap } from '../streets/street-map';
import { plainWordsOf, isFillerWord, isStreetKind } from '../streets/words';
import { fitOf, isKind, typedWordsIn, wordsIn, type Typed, type Word } from './address-match';
import { respacings } from './respacings';
import { beginsWithTypo, isUnspaced } from './words';

export interface AddressSearch {
  query: string;
  /** Of namesakes, the nearest to this comes first. */
  near: Point;
  limit: number;
  regionCode?: string;
}

interface Costed {
  cost: number;
  result: MapResult;
}

/** Lower comes first, as in `address-match.ts`. */
const COST = { approximate: 0.4, respaced: 0.5, noSuchHouse: 1.5, mostForDistance: 0.65, town: -0.3 };
const FAR_METRES = 20_000;
/** What fits this much worse than the best is not what was meant. */
const WORST_GAP = 1.9;
/** Houses are looked up in only so many streets. */
const MOST_STREETS = 40;
const MOST_WORDS = 16;
const NUMBER_FIRST = new Set(['US', 'GB', 'CA', 'IE', 'AU', 'NZ', 'FR']);

export const addressText = (street: string, number: string | undefined, regionCode = ''): string =>
  number === undefined ? street : NUMBER_FIRST.has(regionCode) ? `${number} ${street}` : `${street} ${number}`;

/** The indexes of the words that begin with some letters. */
function beginning({ words }: Gazetteer, letters: string): number[] {
  let low = 0;
  for (let high = words.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (words[middle] < letters) low = middle + 1;
    else high = middle;
  }
  const found: number[] = [];
  for (let at = low; words.at(at)?.startsWith(letters); at++) found.push(at);
  return found;
}

function candidatesFor(gazetteer: Gazetteer, typed: readonly Typed[]): Set<number> {
  const { words, entriesWith } = gazetteer;
  const telling = typed.filter((word) => !isKind(word));
  const matching = (telling.length > 0 ? telling : typed).flatMap(({ plain, spelling, mayBeTypo }) => {
    if (isUnspaced(plain)) return [...words.keys()].filter((at) => words[at].includes(plain));
    if (mayBeTypo) return [...words.keys()].filter((at) => beginsWithTypo(words[at], plain));
    const same = beginning(gazetteer, spelling).filter((at) => words[at] === spelling);
    return plain.length < 3 || /\d/.test(plain) || telling.length === 0
      ? same
      : [...same, ...beginning(gazetteer, plain)];
  });
  return new Set(matching.flatMap((word) => entriesWith[word]));
}

function resultOf(entry: Entry, spot: Flat, name: string): MapResult {
  const { lat, lng } = fromGrid(spot);
  const point = { lat: toMetre(lat), lng: toMetre(lng) };
  return {
    kind: entry.kind === 'street' ? 'street' : 'place',
    name,
    detail:
      [...new Set([entry.district, entry.town])].filter((own) => own !== '' && own !== entry.name).join(', ') ||
      undefined,
    category: entry.kind === 'street' ? undefined : entry.kind,
    placeId: pointPlaceId(point, name),
    ...point,
  };
}

/** The map's addresses, streets and places that fit what was typed, the best first. */
export function findAddresses(map: StreetMap, search: AddressSearch): MapResult[] {
  const gazetteer = map.gazetteer();
  const begins = (letters: string): boolean => beginning(gazetteer, letters).length > 0;
  const has = (word: string): boolean =>
    isFillerWord(word) || isStreetKind(word) || gazetteer.words[beginning(gazetteer, word)[0]] === word;
  const isKnown = ({ plain, spelling }: Word): boolean => begins(plain) || begins(spelling);
  const respaced = respacings(plainWordsOf(search.query).slice(0, MOST_WORDS), { has, begins });
  const find = (text: string, isSpelt = isKnown): Costed[] =>
    findWords(map, typedWordsIn(text, isSpelt).slice(0, MOST_WORDS), search);
  const readings = [find(search.query), ...respaced.map((words) => find(words.join(' ')))];
  const best = minBy(
    readings,
    (found) => (found.at(0)?.cost ?? Infinity) + (found === readings[0] ? 0 : COST.respaced),
  );
  // A mistake may be another name's word: one town has both an Aguirre and an Agirre.
  return (best ?? find(search.query, isKind)).map(({ result }) => result);
}

function findWords(map: StreetMap, typed: readonly Typed[], { near, limit, regionCode }: AddressSearch): Costed[] {
  const gazetteer = map.gazetteer();
  // A number alone is a stop or a line.
  if (!typed.some(({ plain }) => /\p{L}/u.test(plain))) return [];
  const known = new Map<string, Word[]>();
  const wordsOf = (text: string): Word[] => getOrAdd(known, text, () => wordsIn(text));
  const centre = toGrid(near);
  const rankOf = (entry: Entry): number =>
    COST.mostForDistance * Math.min(1, (flatDistance(entry, centre) * metresPerUnit(centre.y)) / FAR_METRES) +
    (entry.kind === 'city' || entry.kind === 'town' ? COST.town : 0);

  const byCost = (a: { cost: number }, b: { cost: number }): number => a.cost - b.cost;
  const fits = [...candidatesFor(gazetteer, typed)]
    .flatMap((index) => {
      const entry = gazetteer.entries[index];
      const fit = fitOf(typed, entry, wordsOf);
      return fit ? { ...fit, entry, cost: fit.cost + rankOf(entry) } : [];
    })
    .sort(byCost)
    .filter(({ cost }, _, [best]) => cost <= best.cost + COST.noSuchHouse + WORST_GAP);
  const found = fits.slice(0, Math.max(limit, MOST_STREETS)).map(({ entry, cost, houseNumber }) => {
    if (houseNumber === undefined) return { cost, result: resultOf(entry, entry, entry.name) };
    const houses = entry.housesIn.flatMap(([cell, street]) => map.streetsIn(cell)[street].houses);
    const house = houseOf(houses, houseNumber);
    if (!house) return { cost: cost + COST.noSuchHouse, result: resultOf(entry, entry, entry.name) };
    const result: MapResult = {
      ...resultOf(entry, house, addressText(entry.name, house.number, regionCode)),
      kind: 'address',
      approximate: house.isApproximate || undefined,
    };
    return { cost: cost + (house.isApproximate ? COST.approximate : 0), result };
  });
  return found
    .sort(byCost)
    .filter(({ cost }, _, [best]) => cost <= best.cost + WORST_GAP)
    .slice(0, limit);
}
