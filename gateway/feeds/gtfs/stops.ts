import { getOrAdd } from '#transit/collections';
import { metresBetween } from '#transit/geo';
import { isTimeZone } from '#transit/time/zone';
import type { DraftStop } from '#transit/timetable/draft';
import type { Entrance } from '#transit/timetable/model';
import { labelIn } from './cells';
import { idAmong, RESPELT_ID } from './ids';
import { readTable, type FeedReader } from './table';

export const ACCESSIBILITY = new Map<string, 'yes' | 'no'>([
  ['1', 'yes'],
  ['2', 'no'],
]);
const BOARDING_AREA = '4';
const ENTRANCE = '2';
const ENTRANCE_OR_NODE = new Set([ENTRANCE, '3']);
/** An entrance that is further from its station has a wrong position. */
const FURTHEST_ENTRANCE_METRES = 500;

export function degrees(text: string, most: number): number | undefined {
  const value = Number(text.replace(',', '.').replace('−', '-'));
  return text !== '' && Math.abs(value) <= most ? value : undefined;
}

export async function readStops(reader: FeedReader): Promise<Map<string, DraftStop>> {
  const stops = new Map<string, DraftStop>();
  const parentIds = new Map<DraftStop, string>();
  const entrances: [stationId: string, entrance: Entrance][] = [];
  const knownZones = new Map([['', true]]);
  await readTable(reader, 'stops.txt', ['stop_id', 'stop_name', 'stop_lat', 'stop_lon'], (row) => {
    const id = row.get('stop_id');
    reader.ids.stops.add(id);
    reader.ids.zones.add(row.get('zone_id'));
    const lat = degrees(row.get('stop_lat'), 90);
    const lng = degrees(row.get('stop_lon'), 180);
    const accessible = ACCESSIBILITY.get(row.option('wheelchair_boarding')) ?? 'unknown';
    if (row.option('location_type') === ENTRANCE && lat !== undefined && lng !== undefined)
      entrances.push([row.get('parent_station'), { name: row.get('stop_name'), lat, lng, accessible }]);
    if (ENTRANCE_OR_NODE.has(row.option('location_type'))) return;
    if (id === '') return row.drop('stop with no id');
    if (stops.has(id)) return row.drop('stop whose id was already used');
    if (lat === undefined || lng === undefined) return row.drop('stop with no valid position');
    // It is how some exporters write a missing position, and it would stretch the city to the Gulf of Guinea.
    if (lat === 0 && lng === 0) return row.drop('stop at 0,0');
    const timeZone = row.get('stop_timezone');
    const isKnownZone = getOrAdd(knownZones, timeZone, () => isTimeZone(timeZone));
    if (!isKnownZone) row.repair('stop in an unknown time zone, given its agency’s');
    const stop: DraftStop = {
      id,
      code: labelIn(row, 'stop_code') || undefined,
      name: row.get('stop_name'),
      lat,
      lng,
      zone: row.get('zone_id') || undefined,
      timeZone: isKnownZone && timeZone !== '' ? timeZone : undefined,
      platform: labelIn(row, 'platform_code') || undefined,
      accessible,
    };
    if (stop.name === '' && row.option('location_type') !== BOARDING_AREA)
      row.repair('stop with no name, given its code');
    stops.set(id, stop);
    if (row.get('parent_station') !== '') parentIds.set(stop, row.get('parent_station'));
  });

  const stopOf = (id: string): DraftStop | undefined => stops.get(idAmong(id, reader.ids.stops));
  for (const [stop, parentId] of parentIds) {
    const parent = stopOf(parentId);
    if (parent && parent.id !== parentId) reader.findings.note('repaired', RESPELT_ID, `stop ${stop.id}`);
    // A boarding area's parent is a platform, whose parent is the station.
    if (parent) stop.parent = stopOf(parentIds.get(parent) ?? '') ?? parent;
    else reader.findings.note('repaired', 'stop whose station is unknown, left on its own', `stop ${stop.id}`);
  }
  for (const [stationId, entrance] of entrances) {
    const station = stopOf(stationId);
    if (station && metresBetween(station, entrance) <= FURTHEST_ENTRANCE_METRES)
      (station.entrances ??= []).push(entrance);
  }
  return stops;
}
