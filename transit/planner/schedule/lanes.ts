import type { Calls, Course, Lane, Path, Run, Way } from './model';

/** An arrival that is listed before an earlier stop's departure is put back to it, so no ride goes back in time. */
export function courseOf({ platforms, boards, alights, arrivals, departures }: Omit<Course, 'mirror'>): Course {
  let mended = arrivals;
  let latest = -Infinity;
  for (let position = 0; position < arrivals.length; position++) {
    if (arrivals[position] < latest) {
      if (mended === arrivals) mended = arrivals.slice();
      mended[position] = latest;
    }
    if (boards[position]) latest = Math.max(latest, departures[position]);
  }
  // Most buses are given no time at their stops, and then one table serves for both.
  if (mended.every((time, position) => time === departures[position])) mended = departures;
  return { platforms, boards, alights, arrivals: mended, departures, mirror: undefined };
}

const mirrors = new WeakMap<Int32Array | Uint8Array, Int32Array | Uint8Array>();

/** A pattern's courses share these arrays, and so do their mirrors. */
function reversed<T extends Int32Array | Uint8Array>(values: T): T {
  if (!mirrors.has(values)) mirrors.set(values, values.toReversed());
  return mirrors.get(values) as T;
}

/** Seen backwards, a run starts at its last stop, is boarded where riders alight, and has its times negated. */
export function courseFacing(course: Course, way: Way): Course {
  if (way === 1) return course;
  return (course.mirror ??= {
    platforms: reversed(course.platforms),
    boards: reversed(course.alights),
    alights: reversed(course.boards),
    arrivals: course.departures.map((time) => -time).reverse(),
    departures: course.arrivals.map((time) => -time).reverse(),
    mirror: course,
  });
}

function canFollow(earlier: Run, later: Run): boolean {
  const [ahead, behind] = [earlier.course, later.course];
  if (ahead === behind) return true;
  if (ahead.boards !== behind.boards || ahead.alights !== behind.alights) return false;
  const gap = later.start - earlier.start;
  for (let at = 0; at < ahead.arrivals.length; at++) {
    if (behind.arrivals[at] + gap < ahead.arrivals[at] || behind.departures[at] + gap < ahead.departures[at])
      return false;
  }
  return true;
}

/** A search takes the first run that it can catch, which is the best only among runs that keep their order. */
export function splitIntoLanes(runs: readonly Run[], way: Way): Lane[] {
  const lanes: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.start - b.start)) {
    const lane = lanes.find((own) => canFollow(own[own.length - 1], run));
    if (lane) lane.push(run);
    else lanes.push([run]);
  }
  return lanes.map((own) => laneOf(way === 1 ? own : own.reverse(), way));
}

function laneOf(runs: Run[], way: Way): Lane {
  const { platforms, boards, alights } = courseFacing(runs[0].course, way);
  const last = platforms.length - 1;
  const tableOf = (kind: 'arrivals' | 'departures'): Int32Array => {
    const table = new Int32Array(platforms.length * runs.length);
    runs.forEach(({ start, course }, run) => {
      const times = course[kind];
      for (let at = 0; at <= last; at++)
        table[(way === 1 ? at : last - at) * runs.length + run] = (start + times[at]) * way;
    });
    return table;
  };
  const arrivals = tableOf(way === 1 ? 'arrivals' : 'departures');
  const waits = runs.some(({ course }) => course.arrivals !== course.departures);
  const departures = waits ? tableOf(way === 1 ? 'departures' : 'arrivals') : arrivals;
  const goesOn = runs.some((run) => (way === 1 ? run.next : run.previous));
  return { runs, platforms, boards, alights, arrivals, departures, goesOn };
}

/** Splits each path's runs when a search first comes to it. */
export function lanesOnDemand(
  pathCount: number,
  runsOf: (path: number) => readonly Run[],
): (path: number, way: Way) => Lane[] {
  const made = new Array<Lane[] | undefined>(2 * pathCount).fill(undefined);
  return (path, way) => (made[way === 1 ? path : pathCount + path] ??= splitIntoLanes(runsOf(path), way));
}

export function indexCalls(paths: readonly Path[], platformCount: number): Calls {
  const first = new Int32Array(platformCount + 1);
  for (const { platforms } of paths) for (const platform of platforms) first[platform + 1]++;
  for (let platform = 0; platform < platformCount; platform++) first[platform + 1] += first[platform];
  const column = (): Int32Array => new Int32Array(first[platformCount]);
  const calls = { first, paths: column(), positions: column(), mirrorPositions: column() };
  const next = first.slice();
  paths.forEach(({ platforms }, path) => {
    platforms.forEach((platform, position) => {
      const at = next[platform]++;
      calls.paths[at] = path;
      calls.positions[at] = position;
      calls.mirrorPositions[at] = platforms.length - 1 - position;
    });
  });
  return calls;
}
