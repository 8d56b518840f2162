// What version 2 adds to version 1, whose columns it keeps as they are.
import type { Timetable } from '../timetable/model';
import type { PackDetails } from './format';

function indexed<Item, Value>(items: readonly Item[], valueOf: (item: Item) => Value | undefined): [number, Value][] {
  return items.flatMap((item, index): [number, Value][] => {
    const value = valueOf(item);
    return value === undefined ? [] : [[index, value]];
  });
}

export function detailsOf(timetable: Timetable): PackDetails {
  const { stations, platforms, transfers, patterns, continuations, idleLines, translations, fares } = timetable;
  const insides = indexed(platforms, ({ inside }) => inside);
  const entrances = indexed(stations, (station) => station.entrances);
  const platformCodes = indexed(stations, (station) => station.platformCodes);
  const signs = indexed(platforms, ({ sign }) => sign);
  const lifts = { platforms: indexed(platforms, (own) => own.lifts), transfers: indexed(transfers, (own) => own[4]) };
  return {
    lifts: lifts.platforms.length + lifts.transfers.length > 0 ? lifts : undefined,
    timeZones: indexed(stations, ({ timeZone }) => timeZone),
    copies: indexed(platforms, ({ copyOf }) => copyOf),
    insides: insides.length > 0 ? insides : undefined,
    entrances: entrances.length > 0 ? entrances : undefined,
    platformCodes: platformCodes.length > 0 ? platformCodes : undefined,
    signs: signs.length > 0 ? signs : undefined,
    stepFree: indexed(transfers, ([, , , stepFree]) => stepFree),
    patterns: indexed(patterns, ({ pickups, dropOffs, accessible, via }) =>
      (pickups ?? dropOffs ?? accessible ?? via) ? { pickups, dropOffs, accessible, via } : undefined,
    ),
    tripNumbers: indexed(patterns, ({ runs }) => runs.numbers),
    continuations,
    idleLines,
    translations,
    fares,
  };
}

export function addDetails(timetable: Timetable, details: PackDetails): void {
  const {
    timeZones,
    copies,
    insides = [],
    entrances = [],
    platformCodes = [],
    signs = [],
    stepFree,
    lifts,
    patterns,
    tripNumbers,
    ...lists
  } = details;
  for (const [station, zone] of timeZones) timetable.stations[station].timeZone = zone;
  for (const [platform, copyOf] of copies) timetable.platforms[platform].copyOf = copyOf;
  for (const [platform, inside] of insides) timetable.platforms[platform].inside = inside;
  for (const [station, own] of entrances) timetable.stations[station].entrances = own;
  for (const [station, codes] of platformCodes) timetable.stations[station].platformCodes = codes;
  for (const [platform, sign] of signs) timetable.platforms[platform].sign = sign;
  for (const [transfer, seconds] of stepFree) timetable.transfers[transfer][3] = seconds;
  for (const [platform, count] of lifts?.platforms ?? []) timetable.platforms[platform].lifts = count;
  for (const [transfer, count] of lifts?.transfers ?? []) timetable.transfers[transfer][4] = count;
  for (const [pattern, own] of patterns) Object.assign(timetable.patterns[pattern], own);
  for (const [pattern, numbers] of tripNumbers) timetable.patterns[pattern].runs.numbers = numbers;
  Object.assign(timetable, lists);
}
