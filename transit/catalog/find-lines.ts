import type { LineSummary } from '#contracts/catalog';
import { beginsWithTypo, expand, isFiller, keywordsOf, wordsOf } from '../search/words';
import { fold } from '../text';
import { withoutLeadingZeros } from '../timetable/codes';

const SHORTEST_TYPO = 4;

/** Lines by number or name: the number itself first, then numbers that contain it, then names. */
export function findLines(lines: readonly LineSummary[], query: string): LineSummary[] {
  const number = withoutLeadingZeros(fold(query).replace(/\s/g, ''));
  const all = wordsOf(query);
  const typed = all.every(isFiller) ? all : all.filter((word) => !isFiller(word));
  if (number === '') return [...lines];

  function rank(line: LineSummary, allowsTypos: boolean): number {
    const own = fold(line.lineNumber);
    if (withoutLeadingZeros(own) === number) return 0;
    if (own.includes(number)) return own.startsWith(number) ? 1 : 2;
    const text = `${line.lineNumber} ${line.name} ${line.operator}`;
    const words = [...keywordsOf(text), ...wordsOf(text)];
    const matches = (part: string) => (word: string) =>
      word.startsWith(part) ||
      word === expand(part) ||
      (allowsTypos && part.length >= SHORTEST_TYPO && !/\d/.test(part) && beginsWithTypo(word, part));
    return typed.length > 0 && typed.every((part) => words.some(matches(part))) ? 3 : Infinity;
  }
  const find = (allowsTypos: boolean): LineSummary[] =>
    lines
      .map((line) => ({ line, place: rank(line, allowsTypos) }))
      .filter(({ place }) => place < Infinity)
      .sort((a, b) => a.place - b.place)
      .map(({ line }) => line);
  const exact = find(false);
  return exact.length > 0 ? exact : find(true);
}
