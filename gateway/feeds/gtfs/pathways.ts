import type { Point } from '#contracts/common';
import { getOrAdd, groupBy, minBy } from '#transit/collections';
import { metresBetween } from '#transit/geo';
import { secondsToWalk, STEP_FREE_GAIT, USUAL_GAIT, WINDING, type Gait } from '#transit/planner/walking/model';
import type { Seconds } from '#transit/time/units';
import type { DraftPassage, DraftStop } from '#transit/timetable/draft';
import type { Inside } from '#transit/timetable/model';
import { idAmong, recordIn } from './ids';
import { degrees } from './stops';
import { readTable, type FeedReader, type Row } from './table';

/** A place in a station: a platform, an entrance or a point between them. */
interface Place {
  station: string;
  point?: Point;
  platform?: DraftStop;
  isEntrance: boolean;
  isAccessible: boolean;
  pathways: Pathway[];
}

interface Pathway {
  to: Place;
  isStepFree: boolean;
  isLift?: boolean;
  /** As the feed states it. */
  seconds?: Seconds;
  metres: number;
  isMeasured: boolean;
  /** For a pathway with no time: what it takes beside the walk. */
  extra: Seconds;
}

/** How long a way takes, and how much of that the feed states. */
interface Way {
  seconds: Seconds;
  stated: Seconds;
  lifts: number;
}

/** Between a platform and the street. */
type StreetWays = Record<'in' | 'out', Way | undefined>;

const STAIRS = '2';
const ESCALATOR = '4';
const LIFT = '5';
/** By `pathway_mode`: stairs, an escalator, a lift with its wait, and the two kinds of gate. */
const EXTRA_SECONDS = new Map([
  [STAIRS, 20],
  [ESCALATOR, 30],
  [LIFT, 60],
  ['6', 5],
  ['7', 5],
]);
/** The steepest that the GTFS reference gives for a wheelchair pushed by hand. */
const STEEPEST_SLOPE = 0.084;
/** Of one station. The work grows with the cube of its platforms and entrances. */
const MOST_ENDS = 200;
const MOST_PLACES = 2000;
/** Of a pathway's metres, seconds or stairs. */
const LARGEST_AMOUNT = 9999;

/** The ways between platforms. It notes on each platform how long the street is from it, and if only steps lead there. */
export async function readPathways(reader: FeedReader, stops: ReadonlyMap<string, DraftStop>): Promise<DraftPassage[]> {
  if (!reader.archive.has('pathways.txt')) return [];
  const places = await readPlaces(reader, stops);
  const joined = new Set<Place>();
  await readTable(reader, 'pathways.txt', [], (row) => {
    const from = recordIn(row, 'from_stop_id', places);
    const to = recordIn(row, 'to_stop_id', places);
    if (!from || !to) return row.drop('pathway at an unknown stop');
    from.pathways.push(pathwayIn(row, from, to));
    if (row.option('is_bidirectional') !== '0') to.pathways.push(pathwayIn(row, to, from));
    joined.add(from).add(to);
  });
  return [...groupBy(joined, ({ station }) => station)].flatMap(([id, own]) => {
    const ends = own.filter(({ platform, isEntrance }) => platform ?? isEntrance);
    if (ends.length <= MOST_ENDS && own.length <= MOST_PLACES) return passagesIn(own);
    reader.findings.note('dropped', 'pathways of a station that is over their limits', `stop ${id}`);
    return [];
  });
}

async function readPlaces(reader: FeedReader, stops: ReadonlyMap<string, DraftStop>): Promise<Map<string, Place>> {
  const places = new Map<string, Place>();
  const boardingAreas = new Map<string, string>();
  await readTable(reader, 'stops.txt', [], (row) => {
    const id = row.get('stop_id');
    const type = row.option('location_type');
    const parentId = idAmong(row.get('parent_station'), reader.ids.stops);
    if (type === '4') return void boardingAreas.set(id, parentId);
    const lat = degrees(row.get('stop_lat'), 90);
    const lng = degrees(row.get('stop_lon'), 180);
    places.set(id, {
      station: parentId || id,
      point: lat && lng ? { lat, lng } : undefined,
      platform: stops.get(id),
      isEntrance: type === '2',
      isAccessible: type !== '2' || row.option('wheelchair_boarding') !== '2',
      pathways: [],
    });
  });
  // To reach any part of a platform is to reach the platform.
  for (const [id, platformId] of boardingAreas) {
    const platform = places.get(platformId);
    if (platform) places.set(id, platform);
  }
  return places;
}

const metresApart = (a: Place, b: Place): number =>
  a.point && b.point ? metresBetween(a.point, b.point) * WINDING : 0;

function pathwayIn(row: Row, from: Place, to: Place): Pathway {
  function amount(column: string): number | undefined {
    const value = Math.abs(Number(row.get(column).replace(',', '.')));
    if (value <= LARGEST_AMOUNT) return value || undefined;
    row.repair(`${column} that is not a number up to ${LARGEST_AMOUNT}, taken as blank`);
    return undefined;
  }
  const mode = row.option('pathway_mode');
  const steps = amount('stair_count');
  const hasSteps = mode === STAIRS || mode === ESCALATOR || (mode === '1' && steps !== undefined);
  return {
    to,
    isStepFree: !hasSteps && (amount('max_slope') ?? 0) <= STEEPEST_SLOPE && from.isAccessible && to.isAccessible,
    isLift: mode === LIFT,
    seconds: amount('traversal_time'),
    metres: amount('length') ?? metresApart(from, to),
    isMeasured: amount('length') !== undefined,
    // A second a step.
    extra: (mode === STAIRS ? steps : undefined) ?? EXTRA_SECONDS.get(mode) ?? 0,
  };
}

function passagesIn(station: readonly Place[]): DraftPassage[] {
  const platforms = station.filter(({ platform }) => platform);
  const entrances = station.filter(({ isEntrance }) => isEntrance);
  // Some changes are made by leaving through one entrance and coming in by another.
  for (const from of entrances) {
    for (const to of entrances) {
      const isStepFree = from.isAccessible && to.isAccessible;
      from.pathways.push({ to, isStepFree, metres: metresApart(from, to), isMeasured: false, extra: 0 });
    }
  }
  const usualIn = entrances.map((entrance) => waysFrom(entrance, USUAL_GAIT));
  const stepFreeIn = entrances.map((entrance) => waysFrom(entrance, STEP_FREE_GAIT));

  return platforms.flatMap((start) => {
    const { platform: from } = start;
    if (!from) return [];
    const usual = waysFrom(start, USUAL_GAIT);
    const stepFree = waysFrom(start, STEP_FREE_GAIT);
    const streetWays = (into: Map<Place, Way>[], out: Map<Place, Way>): StreetWays => ({
      in: quickest(into.map((ways) => ways.get(start))),
      out: quickest(entrances.map((entrance) => out.get(entrance))),
    });
    joinToStreet(from, streetWays(usualIn, usual), streetWays(stepFreeIn, stepFree));
    // Pathways may lead on to another station's platforms, which are otherwise walked to as any stop is.
    return [...new Set([...platforms, ...usual.keys()])].flatMap((end) => {
      if (end === start || !end.platform) return [];
      return {
        from,
        to: end.platform,
        seconds: usual.get(end)?.seconds ?? null,
        statedSeconds: usual.get(end)?.stated ?? 0,
        stepFreeSeconds: stepFree.get(end)?.seconds ?? null,
        lifts: stepFree.get(end)?.lifts,
      };
    });
  });
}

const quickest = (ways: (Way | undefined)[]): Way | undefined => minBy(ways, (way) => way?.seconds ?? Infinity);

function joinToStreet(platform: DraftStop, usual: StreetWays, stepFree: StreetWays): void {
  if ((usual.in && !stepFree.in) || (usual.out && !stepFree.out)) platform.accessible = 'no';
  if (stepFree.in && stepFree.out) platform.lifts = Math.max(stepFree.in.lifts, stepFree.out.lifts);
  // Only what is stated: the walk to a platform's position is already an estimate of the rest.
  const stated = (ways: StreetWays): Inside['usual'] => ({ in: ways.in?.stated ?? 0, out: ways.out?.stated ?? 0 });
  if ([usual, stepFree].some((ways) => stated(ways).in + stated(ways).out > 0))
    platform.inside = { usual: stated(usual), stepFree: stated(stepFree) };
}

/** Dijkstra's algorithm. */
function waysFrom(start: Place, gait: Gait): Map<Place, Way> {
  const settled = new Map<Place, Way>();
  const open = new Map([[start, { seconds: 0, stated: 0, lifts: 0 }]]);
  while (settled.size < MOST_PLACES) {
    const nearest = minBy(open, ([, way]) => way.seconds);
    if (!nearest) break;
    const [place, way] = nearest;
    open.delete(place);
    settled.set(place, way);
    for (const { to, isStepFree, isLift, seconds, metres, isMeasured, extra } of place.pathways) {
      if (settled.has(to) || (gait.isStepFree && !isStepFree)) continue;
      const walk = secondsToWalk(metres, gait);
      const onward = {
        seconds: way.seconds + Math.round(seconds ?? walk + extra),
        stated: way.stated + Math.round(seconds ?? (isMeasured ? walk : 0)),
        lifts: way.lifts + (isLift ? 1 : 0),
      };
      if (onward.seconds <= getOrAdd(open, to, () => onward).seconds) open.set(to, onward);
    }
  }
  return settled;
}
