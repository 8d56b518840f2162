import { isUnspaced } from './words';

export interface KnownWords {
  has: (word: string) => boolean;
  /** Whether a word begins so. */
  begins: (letters: string) => boolean;
}

const MOST_RESPACINGS = 4;
const MOST_PIECES = 4;
const LONGEST_JOINED = 40;

/** Known words that make up some letters, the longest first. The last may be unfinished. */
function piecesOf(letters: string, known: KnownWords, isLastWhole: boolean, most = MOST_PIECES): string[] | undefined {
  const shortest = isUnspaced(letters) ? 1 : 2;
  // One letter may lead a whole word, as in "odonnell".
  for (let end = letters.length - 1; end >= (isLastWhole && most === MOST_PIECES ? 1 : shortest) && most > 1; end--) {
    const first = letters.slice(0, end);
    if (!known.has(first)) continue;
    const rest = letters.slice(end);
    const isLast = isLastWhole ? rest.length >= shortest && known.has(rest) : known.begins(rest);
    // Two words may share the letter at which they meet, as in "timesquare".
    const shared = letters.slice(end - 1);
    if (isLastWhole && !isLast && rest.length > shortest && known.has(shared)) return [first, shared];
    const others = isLast ? [rest] : piecesOf(rest, known, isLastWhole, most - 1);
    if (others) return [first, ...others];
  }
  return undefined;
}

/** The same letters with spaces where names have them: "granvia" as "gran via", and "la guardia" as "laguardia". */
export function respacings(words: readonly string[], known: KnownWords): string[][] {
  const split = words.flatMap((word) => {
    if (/\d/.test(word) || word.length > LONGEST_JOINED || (word.length < 5 && !isUnspaced(word))) return word;
    return piecesOf(word, known, true) ?? (known.begins(word) ? word : (piecesOf(word, known, false, 2) ?? word));
  });
  const joined = words.slice(1).flatMap((word, at) => {
    const both = words[at] + word;
    const isKnown = /\d/.test(both) ? /^\D/.test(both) && known.has(both) : known.begins(both);
    return isKnown ? [words.toSpliced(at, 2, both)] : [];
  });
  return [...(split.length > words.length ? [split] : []), ...joined].slice(0, MOST_RESPACINGS);
}
