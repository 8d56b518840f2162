import type { LineTimetable } from '#contracts/line-timetable';

/** The letter that marks a run to each destination other than the usual one. */
export type Letters = ReadonlyMap<string, string>;

/** a to z, and then aa, bb. */
const letterAt = (index: number): string => ((index % 26) + 10).toString(36).repeat(1 + Math.floor(index / 26));

/** One set for all the weeks that are shown together, so that a letter means the same on every day and line. */
export function lettersFor(ways: readonly { destination: string; week: Pick<LineTimetable, 'days'> }[]): Letters {
  const others = ways.flatMap(({ destination: usual, week }) =>
    week.days
      .flatMap(({ departures }) => departures.map(({ destination }) => destination))
      .filter((one) => one !== usual),
  );
  return new Map([...new Set(others)].sort().map((destination, index) => [destination, letterAt(index)]));
}
