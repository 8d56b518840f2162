import { getOrAdd, getOrAddRecent } from '../../collections';
import { DAY, HOUR, type Day, type Instant } from '../../time/units';
import { localDay, serviceDayStart } from '../../time/zone';
import type { PatternIndex } from '../../timetable/model';
import type { Network } from '../../timetable/network';
import { fleetsOf } from './fleets';
import { courseOf, indexCalls, lanesOnDemand } from './lanes';
import type { Course, Run, Schedule, Time } from './model';
import { linkRuns } from './staying-aboard';

/** A day's schedule reaches half a day past it on both sides, so a journey seldom needs a second one. */
const FROM: Time = -12 * HOUR;
const UNTIL: Time = 37 * HOUR;
/** A large city's day takes over 10 MB. */
const REMEMBERED_DAYS = 5;

/** Gives the timetable's schedule around any instant. A line's runs are laid out when a search first comes to it. */
export function schedulesOf(network: Network): (instant: Instant) => Schedule {
  const paths = network.patterns;
  const calls = indexCalls(paths, network.platforms.length);
  const fleets = fleetsOf(network);
  const courses = new Map<PatternIndex, Course[]>();
  const coursesOf = (path: PatternIndex): Course[] =>
    getOrAdd(courses, path, () => paths[path].profiles.map((profile) => courseOf({ ...paths[path], ...profile })));
  const continued = new Set(network.continuations.flatMap(({ from, to }) => [from[0], to[0]]));
  const byDay = new Map<Day, Schedule>();

  function scheduleOn(day: Day): Schedule {
    const base = serviceDayStart(day, network.timeZone);
    const runs = new Array<Run[]>(paths.length);
    function runsOf(path: PatternIndex): Run[] {
      if (path in runs) return runs[path];
      const fleet = fleets[paths[path].line];
      for (const pattern of fleet.lines.flatMap((line) => network.patternsByLine[line]))
        runs[pattern] = runsAround(network, pattern, coursesOf(pattern), base);
      linkRuns(network, fleet, runs);
      return runs[path];
    }
    const lanesOf = lanesOnDemand(paths.length, runsOf);
    return { base, from: FROM, until: UNTIL, paths, calls, continued, runsOf, lanesOf, current: (run) => run };
  }

  return (instant) => {
    const day = localDay(instant, network.timeZone);
    return getOrAddRecent(byDay, REMEMBERED_DAYS, day, () => scheduleOn(day));
  };
}

function runsAround(network: Network, path: PatternIndex, courses: Course[], base: Instant): Run[] {
  const { line, runs } = network.patterns[path];
  const { starts, profiles, services } = runs;
  const longest = courses.reduce((most, { arrivals }) => Math.max(most, arrivals[arrivals.length - 1]), 0);
  const found: Run[] = [];

  // Days are counted in UTC here, so one more on each side covers any zone.
  const firstDay = Math.floor((base + FROM - longest - starts[starts.length - 1]) / DAY) - 1;
  for (let date = firstDay; (date - 1) * DAY <= base + UNTIL; date++) {
    const day = network.serviceDay(network.lines[line].feed, date);
    let previous = -1;
    for (let index = 0; index < starts.length; index++) {
      const start = (day.start - base + starts[index]) | 0;
      if (start > UNTIL) break;
      if (start + longest < FROM || !day.running[services[index]]) continue;
      // Two services that overlap on a day often hold copies of one trip.
      if (previous >= 0 && starts[index] === starts[previous] && profiles[index] === profiles[previous]) continue;
      previous = index;
      const course = courses[profiles[index]];
      found.push({ path, start, course, day, index, next: undefined, previous: undefined, reports: undefined });
    }
  }
  return found;
}
