/** Lower case without accents, for comparing names. */
export const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export const slug = (text: string): string =>
  fold(text)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Orders "Gran Vía 8" before "Gran Vía 36", and the same on every machine. */
export const compareNames: (a: string, b: string) => number = new Intl.Collator('es', { numeric: true }).compare;
