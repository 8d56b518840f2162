import type { Bounds, Point } from '#contracts/common';
import type { Credit, EditionConfig, Place, Poster } from '#contracts/edition';
import type { ListedPlace } from '#contracts/places';
import type { Holiday } from '#transit/time/holidays';
import type { Seconds } from '#transit/time/units';
import type { FeedDraft } from '#transit/timetable/draft';
import type { Barrier } from '#transit/timetable/model';
import type { NameStyle } from '#transit/timetable/names';

export interface Edition {
  cityId: string;
  name: string;
  /** The first is the default. */
  languages: string[];
  regionCode: string;
  units: EditionConfig['units'];
  center: Point;
  bounds: Bounds;
  /** Codes that the feeds lack are skipped. */
  popularStops: string[];
  popularPlaces: Place[];
  barriers: Barrier[];
  /** What riders can search for besides stops, lines and addresses. */
  places: ListedPlace[];
  posters: Poster[];
  holidays: Holiday[];
  /** The first is the main feed. */
  feeds: FeedSetup[];
}

export interface FeedSetup {
  id: string;
  /** The operator, as riders know it. */
  name: string;
  /** Part of every saved stop code, so it can never change. */
  prefix: string;
  /** In order of preference. */
  urls: string[];
  credit: Credit;
  names?: NameStyle;
  /** Corrects the feed, in place, before it is compiled. */
  revise?: (draft: FeedDraft) => void;
  live: LiveSetup[];
}

export interface LiveSetup {
  id: string;
  protocol: 'gtfs-realtime' | 'bilbobus-siri';
  url: string;
  /** For an operator that updates less often than the usual 90 seconds allow. */
  liveSeconds?: Seconds;
}
