import { minBy } from '../collections';
import { DAY, HOUR, type Instant, type Seconds } from '../time/units';
import { nearestOf } from './doors';
import type { Engine } from './engine';
import type { Journey } from './journey';
import { bestByRides, costOf, probe, type Trip } from './probe';
import type { Schedule } from './schedule/model';

/** An alternative that ends this long after the best one belongs among the later results. */
const SPREAD: Seconds = 2 * HOUR;
const NEXT_DEPARTURES = 4;
/** In a straight line: how much further than the nearest stop, and how far at a change, the least walking may go. */
const SHORT_WALK_METRES = 150;
/** A weekly bus is still found. */
const LOOK_AHEAD: Seconds = 8 * DAY;
/** Searches of successive days overlap by this, so that no shorter journey falls between two. */
const OVERLAP: Seconds = 6 * HOUR;

/** Journeys worth comparing, from the first day on which there are any. The best one is among them. */
export function findCandidates(
  engine: Engine,
  trip: Trip,
  time: Instant,
  scheduleAt: (instant: Instant) => Schedule,
): Journey[] {
  const { way } = trip;
  let { schedule } = trip;
  for (let from = time; Math.abs(from - time) < LOOK_AHEAD; schedule = scheduleAt(from)) {
    const found = candidatesFrom(engine, { ...trip, schedule }, from);
    if (found.length > 0 || (from === time && !isEverConnected(engine, trip))) return found;
    from = schedule.base + (way === 1 ? schedule.until : schedule.from) - OVERLAP * way;
  }
  return [];
}

function candidatesFrom(engine: Engine, trip: Trip, from: Instant): Journey[] {
  const { schedule, way, gait } = trip;
  const { endings, journeyTo } = probe(engine, trip, from, Infinity * way);
  const earliest = endings.toSorted((a, b) => a.time - b.time || costOf(a) - costOf(b)).at(0);
  if (!earliest) return [];
  const until = schedule.base + (earliest.time + SPREAD) * way;
  const best = journeyTo(earliest);
  const others = bestByRides(endings).filter((ending) => ending !== earliest && ending.time <= earliest.time + SPREAD);
  const journeys = [best.journey, ...others.map((ending) => journeyTo(ending).journey)];

  const shortWalks = probe(
    engine,
    {
      ...trip,
      gait: { ...gait, longestMetres: Math.min(gait.longestMetres, SHORT_WALK_METRES) },
      sources: nearestOf(trip.sources, SHORT_WALK_METRES),
      targets: nearestOf(trip.targets, SHORT_WALK_METRES),
    },
    from,
    until,
  );
  const easiest = minBy(shortWalks.endings, costOf);
  if (easiest) journeys.push(shortWalks.journeyTo(easiest).journey);

  let { lastChance } = best;
  for (let count = 0; count < NEXT_DEPARTURES; count++) {
    const later = probe(engine, trip, lastChance + way, until);
    const ending = minBy(later.endings, costOf);
    if (!ending) break;
    const next = later.journeyTo(ending);
    journeys.push(next.journey);
    lastChance = next.lastChance;
  }
  return journeys;
}

/** Whether any lines join the two ends at all, which spares a week of searches where none do. */
function isEverConnected({ changesOf }: Engine, { schedule, way, gait, lines, sources, targets }: Trip): boolean {
  const { calls, paths } = schedule;
  const changes = changesOf(gait, way);
  const ready = new Set(sources.map(({ platform }) => platform));
  const alighted = new Set<number>();
  const seen = new Set<number>();
  for (const platform of ready) {
    for (let call = calls.first[platform]; call < calls.first[platform + 1]; call++) {
      const path = calls.paths[call];
      if (seen.has(path) || !lines[paths[path].line]) continue;
      seen.add(path);
      // Stops behind count too, which errs on the side of searching.
      for (const stop of paths[path].platforms) {
        if (alighted.has(stop)) continue;
        alighted.add(stop);
        for (let at = changes.first[stop]; at < changes.first[stop + 1]; at++) ready.add(changes.to[at]);
      }
    }
  }
  return targets.some(({ platform }) => alighted.has(platform));
}
