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
  return lanes.map((own) => {
    if (way === -1) own.reverse();
    const starts = new Int32Array(own.map((run) => run.start * way));
    return { runs: own, starts, courses: own.map((run) => courseFacing(run.course, way)) };
  });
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
