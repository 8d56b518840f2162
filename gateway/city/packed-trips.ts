// A feed's trips in columns, which are written several times faster than a million small objects.
import { deserialize, serialize } from 'node:v8';
import type { FeedIds, TripRef } from '#transit/timetable/model';

interface Columns {
  ids: string[];
  /** For each trip: its pattern, profile and service, the index of its sequences, and how many starts it has. */
  numbers: number[];
  starts: number[];
  sequences: TripRef['sequences'][];
}

const NUMBERS_IN_A_TRIP = 5;

export function packTrips(trips: FeedIds['trips']): Buffer {
  const columns: Columns = { ids: [...trips.keys()], numbers: [], starts: [], sequences: [] };
  for (const { pattern, profile, service, starts, sequences } of trips.values()) {
    if (columns.sequences.at(-1) !== sequences) columns.sequences.push(sequences);
    columns.numbers.push(pattern, profile, service, columns.sequences.length - 1, starts.length);
    for (const start of starts) columns.starts.push(start);
  }
  return serialize(columns);
}

export function unpackTrips(packed: Buffer): FeedIds['trips'] {
  const { ids, numbers, starts, sequences } = deserialize(packed) as Columns;
  let taken = 0;
  return new Map(
    ids.map((id, at) => {
      const [pattern, profile, service, own, count] = numbers.slice(
        NUMBERS_IN_A_TRIP * at,
        NUMBERS_IN_A_TRIP * (at + 1),
      );
      taken += count;
      return [id, { pattern, profile, service, starts: starts.slice(taken - count, taken), sequences: sequences[own] }];
    }),
  );
}
