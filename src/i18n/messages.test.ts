import { expect, it } from 'vitest';
import { LOCALES } from '.';
import { es } from './es';

const placeholders = (messages) =>
  Object.entries(messages).flatMap(([section, texts]) =>
    Object.entries(texts).map(([key, text]) => `${section}.${key} ${(text.match(/{{\w+}}/g) ?? []).sort()}`),
  );

it.each([...LOCALES.keys()].filter((locale) => locale !== 'es'))(
  '%s has every Spanish text, with the same placeholders',
  async (locale) => {
    expect(placeholders(await LOCALES.get(locale).load()).sort()).toEqual(placeholders(es).sort());
  },
);
