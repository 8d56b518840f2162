import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { schemeOf, THEMES } from './themes';

const css = ['theme.css', 'themes.css'].map((file) => readFileSync(new URL(file, import.meta.url), 'utf8')).join('');

const colorsUnder = (selector) =>
  Object.fromEntries(
    [
      ...css
        .split(`${selector} {`)[1]
        .split('}')[0]
        .matchAll(/--([\w-]+): (#\w{6});/g),
    ].map((match) => match.slice(1)),
  );

function luminance(hex) {
  const linear = (at) => {
    const value = parseInt(hex.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05;
}

const SURFACES = ['page', 'card', 'accent-tint'];
const PAIRS = [
  ...['text', 'muted', 'accent', 'live', 'danger', 'warning'].flatMap((ink) =>
    SURFACES.map((surface) => [ink, surface, 4.5]),
  ),
  ['on-accent', 'accent', 4.5],
  ['warning', 'warning-tint', 4.5],
  ...['field-border', 'star-edge'].flatMap((edge) => ['page', 'card'].map((surface) => [edge, surface, 3])),
];

it('has twelve light themes and eight dark ones', () => {
  expect(['light', 'dark'].map((scheme) => THEMES.filter((theme) => schemeOf(theme) === scheme).length)).toEqual([
    12, 8,
  ]);
});

it.each(THEMES)('%s meets WCAG AA with every ink on every surface', (theme) => {
  const colors = {
    ...colorsUnder("[data-scheme='light']"),
    ...colorsUnder(`[data-scheme='${schemeOf(theme)}']`),
    ...colorsUnder(`[data-theme='${theme}']`),
  };
  const contrast = (a, b) =>
    Math.max(luminance(colors[a]) / luminance(colors[b]), luminance(colors[b]) / luminance(colors[a]));
  expect(PAIRS.filter(([ink, surface, least]) => contrast(ink, surface) < least)).toEqual([]);
});
