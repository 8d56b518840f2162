import type { EditionConfig } from '#contracts/edition';
import { linePath, PAGES, posterPath, stopPath } from '#contracts/pages';
import type { Services } from '../city/runtime';
import type { App } from '../server/context';
import { escaped } from './document';
import { originOf } from './origin';

/** Left out of the API's description. */
export const HIDDEN = { schema: { hide: true } };
/** The sitemap protocol's limit. */
const MOST_ADDRESSES = 50_000;
const PAGE_COLOR = '#f2f4f8';

/** A phone may show only the first three. */
const SHORTCUTS = [
  { url: PAGES.departures, es: 'Próximas salidas', en: 'Next departures' },
  { url: PAGES.wayHome, es: 'Ir a casa', en: 'Way home' },
  { url: PAGES.search, es: 'Buscar', en: 'Search' },
  { url: PAGES.nearby, es: 'Cerca de ti', en: 'Near you' },
  { url: PAGES.planner, es: 'Cómo llegar', en: 'Directions' },
  { url: PAGES.lines, es: 'Líneas', en: 'Lines' },
];

const manifestOf = ({ name, languages: [lang] }: EditionConfig): object => ({
  id: PAGES.home,
  name: `Ya Llega · ${name}`,
  short_name: 'Ya Llega',
  lang,
  start_url: PAGES.home,
  display: 'standalone',
  background_color: PAGE_COLOR,
  theme_color: PAGE_COLOR,
  categories: ['navigation', 'travel'],
  icons: [
    { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: '/icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  shortcuts: SHORTCUTS.map(({ url, es, en }) => ({ url, name: lang === 'es' ? es : en })),
});

/** What search engines and browsers look for by name. */
export function addSiteFiles(app: App, { settings }: Services): void {
  app.get('/manifest.webmanifest', HIDDEN, ({ city }, reply) =>
    reply.type('application/manifest+json').send(JSON.stringify(manifestOf(city.config))),
  );

  app.get('/robots.txt', HIDDEN, (request, reply) => {
    // Invented times must not be found by someone looking for a bus.
    const rules = request.city.config.isDemo
      ? ['Disallow: /']
      : ['Disallow: /v1/pack', `Sitemap: ${originOf(settings, request)}/sitemap.xml`];
    return reply.type('text/plain; charset=utf-8').send(['User-agent: *', ...rules, ''].join('\n'));
  });

  app.get('/sitemap.xml', HIDDEN, (request, reply) => {
    const { config, network } = request.city;
    const paths = [
      ...[PAGES.lines, ...network.lines.map(({ code }) => linePath(code))],
      ...[PAGES.posters, ...config.posters.map(({ slug }) => posterPath(slug))],
      ...(config.site.limitedWeb ? [] : [PAGES.home, ...network.stations.map(({ code }) => stopPath(code))]),
    ];
    const entries = paths
      .slice(0, MOST_ADDRESSES)
      .map((path) => `<url><loc>${escaped(originOf(settings, request) + path)}</loc></url>`);
    const xml = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...entries,
      '</urlset>',
    ];
    return reply.type('application/xml').send(xml.join('\n'));
  });
}
