import type { AnswerOf, RequestOf } from '#contracts/api';
import type { EditionConfig } from '#contracts/edition';
import { itineraryPath, linePath, PAGES, posterPath, stopPath } from '#contracts/pages';
import { SCREEN_BOARD } from '#transit/arrivals/ageing';
import { findItinerary } from '#transit/catalog/itineraries-of';
import type { CityCall } from '#transit/service/index';

export type Params = Readonly<Record<string, string>>;

/**
 * Answers one of the page's calls, and hands the answer to the app with the page. Undefined if it is a 404.
 * `arg` is what the app asks by, if not the code in the call's path.
 */
type Ask = <Name extends CityCall>(
  name: Name,
  request: RequestOf<Name>,
  arg?: string,
) => Promise<AnswerOf<Name> | undefined>;

/** A page that the gateway draws itself. */
export interface RenderedRoute {
  path: string;
  /** Its name in the build, if its code is not in the first chunk. */
  chunk?: string;
  /** Makes the page's calls, and gives its one address. Undefined if there is no such page. */
  load: (ask: Ask, params: Params, config: EditionConfig) => Promise<string | undefined>;
  /** It says what time it is, so a copy from any cache would set a phone's clock wrong. */
  tellsTime?: boolean;
}

export const RENDERED_ROUTES: readonly RenderedRoute[] = [
  { path: PAGES.home, chunk: 'HomePage', load: () => Promise.resolve(PAGES.home) },
  {
    path: PAGES.stop,
    async load(ask, { stopCode }) {
      const stop = await ask('stopInfo', { stopCode });
      const stops = stop?.complex?.map((other) => other.stopCode).join();
      await Promise.all([
        ask('board', { stopCode, ...SCREEN_BOARD }),
        stops !== undefined && ask('boards', { stops, ...SCREEN_BOARD }, stops),
      ]);
      return stop && stopPath(stop.stopCode);
    },
    tellsTime: true,
  },
  { path: PAGES.lines, chunk: 'LinesPage', load: (ask) => ask('lineList', {}).then(() => PAGES.lines) },
  {
    path: PAGES.line,
    chunk: 'LinePage',
    load: (ask, { lineCode }) => ask('lineInfo', { lineCode }).then((line) => line && linePath(line.lineCode)),
  },
  {
    path: PAGES.itinerary,
    chunk: 'LinePage',
    async load(ask, { lineCode, itineraryCode }) {
      const line = await ask('lineInfo', { lineCode });
      return line && findItinerary(line, itineraryCode) && itineraryPath(line.lineCode, itineraryCode);
    },
  },
  { path: PAGES.posters, chunk: 'PostersPage', load: (ask) => ask('posterPreviews', {}).then(() => PAGES.posters) },
  {
    path: PAGES.poster,
    chunk: 'PosterPage',
    async load(ask, { slug }, { posters }) {
      await ask('posterPreviews', {});
      return posters.some((poster) => poster.slug === slug) ? posterPath(slug) : undefined;
    },
  },
];
