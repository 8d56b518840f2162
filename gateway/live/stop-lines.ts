import type { Direction } from '#contracts/common';
import { minBy } from '#transit/collections';
import type { Prediction } from '#transit/live/model';
import { slug } from '#transit/text';
import { prefixed, withoutLeadingZeros } from '#transit/timetable/codes';
import { lineColors } from '#transit/timetable/colors';
import type { FeedIndex, Line, StationIndex } from '#transit/timetable/model';
import { destinationAt, type Network, type Visit } from '#transit/timetable/network';

/** Special services run on lines that have no trips in the timetable. */
export function lineNumbered(network: Network, feed: FeedIndex, number: string): Line {
  const code = prefixed(network.feeds[feed].prefix, number);
  const known = network.findLine(code);
  if (known !== undefined) return network.lines[known];
  return { feed, code, number, name: number, mode: 'bus', ...lineColors(), isNight: false, hasInferredDays: false };
}

const wordsOf = (text: string): string[] =>
  slug(text)
    .split('-')
    .filter((word) => word.length > 2 || /\d/.test(word));

/**
 * The line and direction of a vehicle that an operator names only by its sign. Most stops are served one way, and at
 * the others the way is the one whose destination, or failing that whose later stops, the sign names.
 */
export function wayOfSign(
  network: Network,
  station: StationIndex,
  sign: { number: string; destination: string; direction?: Direction },
): Pick<Prediction, 'line' | 'direction'> {
  const lineOf = ({ pattern }: Visit): Line => network.lines[network.patterns[pattern].line];
  const plain = (number: string): string => withoutLeadingZeros(slug(number));
  const visits = network.visitsByStation[station].filter((visit) => lineOf(visit).number === sign.number);
  // EMT has both a 1 and a 001, so zeros are ignored only if nothing is written the same.
  const own =
    visits.length > 0
      ? visits
      : network.visitsByStation[station].filter((visit) => plain(lineOf(visit).number) === plain(sign.number));
  const words = wordsOf(sign.destination);
  const shared = (name: string): number => wordsOf(name).filter((word) => words.includes(word)).length;

  const best = minBy(own, (visit) => {
    const { platforms, direction, boards } = network.patterns[visit.pattern];
    const ahead = Array.from(platforms.subarray(visit.position + 1), (platform) =>
      shared(network.stations[network.platforms[platform].station].name),
    );
    return -(
      100 * shared(destinationAt(network, visit)) +
      10 * Math.max(0, ...ahead) +
      2 * Number(direction === sign.direction) +
      boards[visit.position]
    );
  });
  if (best) return { line: lineOf(best), direction: network.patterns[best.pattern].direction };
  return { line: lineNumbered(network, network.stations[station].feed, sign.number), direction: sign.direction ?? 0 };
}
