import { routesOf, stationOf, stopsOf, type FeedDraft } from '#transit/timetable/draft';
import { keepLinesWithin } from '../regional';
import { BOUNDS } from './area';

/** Bizkaibus's `stop_code` begins with the official number of the stop's municipality. */
const BILBAO_MUNICIPALITY = '48020';

/** Within the city the suffix says nothing, and it would keep a station apart from the metro's of the same name. */
const withoutCity = (name: string): string => name.replace(/-Bilbao$/, '');

export function reviseEuskotren(draft: FeedDraft): void {
  keepLinesWithin(draft, BOUNDS);
  for (const station of new Set([...stopsOf(draft.trips)].map(stationOf))) {
    // Ids read "ES:Euskotren:StopPlace:2576:".
    station.code = /\d+/.exec(station.id)?.[0] ?? station.code;
    station.name = withoutCity(station.name).replace('San Mames', 'San Mamés');
  }
  for (const route of routesOf(draft)) if (route.number === 'L3') route.mode = 'subway';
  for (const trip of draft.trips) {
    trip.headsign = withoutCity(trip.headsign);
    trip.direction = undefined;
  }
}

export function reviseBizkaibus(draft: FeedDraft): void {
  keepLinesWithin(draft, BOUNDS);
  const inBilbao = new Set([...stopsOf(draft.trips)].filter(({ code }) => code?.startsWith(BILBAO_MUNICIPALITY)));
  for (const stop of stopsOf(draft.trips)) {
    // The number on the pole is the id, which each name also repeats in brackets.
    stop.code = stop.id;
    stop.name = stop.name.replace(`(${stop.id})`, '');
  }
  // To a rider who is in Bilbao already, "Bilbao" says nothing.
  for (const trip of draft.trips.filter(({ headsign }) => /^bilbao\s*(\(|$)/i.test(headsign))) {
    const { calls } = trip;
    const headsign = calls[calls.length - 1].stop.name;
    trip.calls = calls.map((call) => (inBilbao.has(call.stop) ? { ...call, headsign } : call));
  }
}
