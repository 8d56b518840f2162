/** Lower case without accents, for comparing names. */
export const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Letters with no accent to take off, as a keyboard that lacks them writes them. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};
const KATAKANA_TO_HIRAGANA = -0x60;

/** For what is typed: `fold`, with one form of each letter. `fold` itself makes codes that are stored, so it cannot change. */
export const foldLetters = (text: string): string =>
  fold(text.replace(/[\uff00-\uffef]+/g, (wide) => wide.normalize('NFKC')))
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter])
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA));

export const slug = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Orders "Gran Vía 8" before "Gran Vía 36", and the same on every machine. */
export const compareNames: (a: string, b: string) => number = new Intl.Collator('es', { numeric: true }).compare;
