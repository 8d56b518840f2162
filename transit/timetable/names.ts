import { fold, slug } from '../text';

export interface NameStyle {
  /** All-capital words that stay so. */
  acronyms?: readonly string[];
  /** Destinations, by the name to replace. Case and accents are ignored. */
  destinationAliases?: Readonly<Record<string, string>>;
}

export interface Namer {
  name: (raw: string) => string;
  destination: (raw: string) => string;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
// Up to XXXIX only: with L, C, D and M, real words such as "MI" and "DI" would pass for numerals.
const ROMAN = /^X{0,3}(IX|IV|V?I{0,3})$/;
const LINKS = new Set(['de', 'del', 'y', 'of', 'and', 'the']);
const ARTICLES = new Set(['la', 'las', 'el', 'los', 'les']);
const SHORT_FORMS = new Set(['st', 'dr', 'pl', 'rd', 'sq', 'blvd', 'pkwy', 'hwy']);
const LONGEST_ACRONYM = 4;

const isShouted = (word: string): boolean => /\p{Lu}/u.test(word) && word === word.toUpperCase();

function recase(word: string, before: string, acronyms: ReadonlySet<string>): string {
  const lower = word.toLowerCase();
  if (acronyms.has(word) || ROMAN.test(word)) return word;
  if (/\d/.test(word)) return /^\d+(st|nd|rd|th)$/.test(lower) ? lower : word;
  const followsWord = /\p{L}\.? $/u.test(before);
  if (followsWord && (LINKS.has(lower) || (ARTICLES.has(lower) && / de $/i.test(before)))) return lower;
  if (lower === 's' && /\p{L}['’]$/u.test(before)) return lower;
  if (!/[aeiouy]/.test(fold(word)) && /^[a-z]+$/.test(lower) && !SHORT_FORMS.has(lower)) return word;
  return word[0] + lower.slice(1);
}

/** Makes a feed's names readable. `sample` is its stop names, which show whether it writes in capitals. */
export function createNamer(style: NameStyle, sample: readonly string[]): Namer {
  const acronyms = new Set(style.acronyms);
  const aliases = new Map(Object.entries(style.destinationAliases ?? {}).map(([from, to]) => [fold(from), to]));
  // Where names are mostly in ordinary case, a short capital word among others ("JFK Airport") is meant.
  const writesOrdinarily =
    sample.filter((text) => /\p{Ll}/u.test(text) && !/\p{Lu}{5}/u.test(text)).length > sample.length / 2;

  const name = (raw: string): string => {
    const text = raw
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
    const keepsShortWords = writesOrdinarily && /\p{Ll}/u.test(text) && !/\p{Lu}{5}/u.test(text);
    return text.replace(WORD, (word, at: number) => {
      const isKept = !isShouted(word) || (keepsShortWords && word.length <= LONGEST_ACRONYM);
      return isKept ? word : recase(word, text.slice(0, at), acronyms);
    });
  };
  const destination = (raw: string): string => {
    const readable = name(raw);
    return aliases.get(fold(readable)) ?? readable;
  };
  return { name, destination };
}

const tellingWords = (name: string): string[] =>
  slug(name)
    .split('-')
    .filter((word) => word !== '' && !LINKS.has(word) && !ARTICLES.has(word));

/** Whether one name is the other, or the other with more words: "San Mamés" and "Santimami/San Mames". */
export function namesAgree(one: string, other: string): boolean {
  const [shorter, longer] = [tellingWords(one), tellingWords(other)].sort((a, b) => a.length - b.length);
  return shorter.length > 0 && shorter.every((word) => longer.includes(word));
}
