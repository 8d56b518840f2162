import { getOrAdd, getOrAddRecent } from '../collections';
import type { StopLinks } from '../streets/stop-links';
import type { StreetMap } from '../streets/street-map';
import type { Network } from '../timetable/network';
import { liveSchedulesOf, type ScheduleAt } from './schedule';
import type { Way } from './schedule/model';
import { Searcher } from './search';
import { changeFinder, pathwayFinder, type Changes } from './walking/changes';
import { footpathsOf, type Footpaths } from './walking/footpaths';
import { createEstimator } from './walking/estimate';
import { LONGEST_CHANGE_METRES, type Gait, type Walker } from './walking/model';
import { streetWalker } from './walking/on-streets';

/** What is worked out once for a network, and shared by all its plans. */
export interface Engine {
  network: Network;
  /** With no streets, every walk is an estimate. */
  walkerOn: (streets?: StreetMap) => Walker;
  changesOf: (gait: Gait, way: Way) => Changes;
  isAlongPathways: ReturnType<typeof pathwayFinder>;
  scheduleAt: ScheduleAt;
  searcher: Searcher;
}

const REMEMBERED_TABLES = 24;

export function createEngine(network: Network, links?: StopLinks, footpaths?: Footpaths): Engine {
  const estimator = createEstimator(network);
  const walkers = new WeakMap<StreetMap, Walker>();
  const byGait = new Map<string, Changes>();
  let changesFor: Engine['changesOf'] | undefined;

  function changesOf(gait: Gait, way: Way): Changes {
    const key = [way, gait.kmPerHour, Math.min(gait.longestMetres, LONGEST_CHANGE_METRES), gait.isStepFree].join();
    return getOrAddRecent(byGait, REMEMBERED_TABLES, key, () =>
      (changesFor ??= changeFinder(network, footpaths ?? footpathsOf(network, links)))(gait, way),
    );
  }
  const searcher = new Searcher(network.platforms.length);
  return {
    network,
    walkerOn: (streets) =>
      streets ? getOrAdd(walkers, streets, () => streetWalker(network, estimator, streets, links)) : estimator,
    changesOf,
    isAlongPathways: pathwayFinder(network),
    scheduleAt: liveSchedulesOf(network),
    searcher,
  };
}
