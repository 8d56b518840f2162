import type { Credit, EditionConfig } from '#contracts/edition';
import type { Health } from '#contracts/health';
import type { Shapes } from '#contracts/shapes';
import type { LiveSetup } from '#editions/edition';
import type { FeedInput } from '#transit/timetable/build';
import type { FeedIds } from '#transit/timetable/model';
import type { NameStyle } from '#transit/timetable/names';
import type { Network } from '#transit/timetable/network';
import type { ShapeReader } from '../feeds/gtfs';

export type LivePlan = LiveSetup | { id: string; protocol: 'simulated' };

export interface LoadedFeed extends FeedInput {
  credit?: Credit;
  readShapes?: ShapeReader;
  live: LivePlan[];
}

export interface LoadedFeeds {
  origin: Health['network'];
  feeds: LoadedFeed[];
  missing: Health['missingFeeds'];
}

/** Everything that the gateway serves, apart from live data. */
export interface City {
  network: Network;
  shapes: () => Promise<Shapes>;
  config: EditionConfig;
  origin: Health['network'];
  missingFeeds: Health['missingFeeds'];
  live: { plan: LivePlan; ids: FeedIds; names?: NameStyle }[];
}
