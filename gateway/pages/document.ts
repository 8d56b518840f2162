import { jsonElement, SEEDS_ELEMENT_ID, type RenderedPage, type Seed } from '#contracts/page-data';
import { STYLE_LINK, type BuiltApp } from './built-app';

export interface PageContent extends RenderedPage {
  /** Its name in the build. */
  chunk?: string;
  seeds: Seed[];
  canonical?: string;
}

export const escaped = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The shell with a page in it. Its styles are in it too, so that one round trip is enough to paint. */
export function documentOf(built: BuiltApp, shell: string, content: PageContent): string {
  const { markup, title, description, chunk = '', seeds, canonical } = content;
  const { scripts = [], styles = [] } = built.pages[chunk] ?? {};
  // The idle link tells Vite's loader that the sheet is here. Loaded again, it would bring the typeface in and move text.
  const styleOf = (href: string): string =>
    `<style>${built.styles.get(href) ?? ''}</style><link rel="stylesheet" href="${href}" disabled>`;
  const head = [
    // Half a page is not painted, since the rest would move it.
    `<link rel="expect" href="#${SEEDS_ELEMENT_ID}" blocking="render">`,
    ...styles.map(styleOf),
    ...scripts.map((href) => `<link rel="modulepreload" crossorigin href="${href}">`),
    canonical === undefined ? '' : `<link rel="canonical" href="${escaped(canonical)}">`,
  ];
  // Each replacement is a function, so that a "$" in a stop's name stays one.
  return shell
    .replace(STYLE_LINK, (_, href: string) => styleOf(href))
    .replace(/<noscript>.*?<\/noscript>/s, '')
    .replace(/(?<=<title>)[^<]*/, (usual) => (title === undefined ? usual : escaped(title)))
    .replace(/(?<=<meta name="description" content=")[^"]*/, (usual) =>
      description === undefined ? usual : escaped(description),
    )
    .replace('</head>', () => `${head.join('')}</head>`)
    .replace('<div id="root"></div>', () => `<div id="root">${markup}</div>${jsonElement(SEEDS_ELEMENT_ID, seeds)}`);
}
