import type { Accessibility, Point } from '#contracts/common';
import { clusters, groupBy } from '../collections';
import { metresBetween } from '../geo';
import { compareNames, fold } from '../text';
import type { FeedBuild } from './feed-build';
import { claimCode, prefixed, withoutLeadingZeros } from './codes';
import { stationOf, type DraftStop } from './draft';
import type { Entrance } from './model';

const SAME_STATION_METRES = 300;
/** "A", "B2" and "1" are zones that riders know; longer values are a feed's internal ids. */
const PUBLIC_ZONE = /^[A-Za-z]?\d{0,2}[A-Za-z]?$/;

/** To ten centimetres, which is what the pack holds: with more, a phone's plans could differ from the gateway's. */
const positionOf = ({ lat, lng }: Point): Point => ({
  lat: Math.round(lat * 1e6) / 1e6,
  lng: Math.round(lng * 1e6) / 1e6,
});

/** Adds a station for each served stop or parent station, and a platform for each served stop. */
export function buildStations(build: FeedBuild, served: ReadonlySet<DraftStop>, timeZone: string): void {
  const platformsOf = groupBy([...served].sort(byId), stationOf);
  const byCode = groupBy([...platformsOf.keys()].sort(byId), (stop) => withoutLeadingZeros(stop.code ?? stop.id));
  const groups = [...byCode].flatMap(([code, sharing]) => {
    const places = clusters(sharing, (a, b) => metresBetween(a, b) <= SAME_STATION_METRES);
    return places.map((members) => ({ members, postedCode: code, isAmbiguous: places.length > 1 }));
  });
  // Stops that own their code take it first, so that another stop's id can never displace them.
  groups.sort((a, b) => Number(a.isAmbiguous) - Number(b.isAmbiguous));

  for (const { members, postedCode, isAmbiguous } of groups) {
    const [main] = members;
    const platforms = members.flatMap((member) => platformsOf.get(member) ?? []);
    const zone = main.zone ?? platforms[0].zone;
    const code = isAmbiguous ? withoutLeadingZeros(main.id) : postedCode;
    const station = build.timetable.stations.length;
    const entrances = members.flatMap((member) => member.entrances ?? []).map((own) => entranceOf(build, own, main));
    const platformCodes = new Set(platforms.map((own) => withoutLeadingZeros(own.platformCode ?? own.code ?? own.id)));
    platformCodes.delete(postedCode);
    build.timetable.stations.push({
      feed: build.ids.feed,
      code: claimCode(build.stopCodes, prefixed(build.prefix, code)),
      postedCode,
      platformCodes: platformCodes.size > 0 ? [...platformCodes] : undefined,
      name: build.namer.name(main.name) || postedCode,
      ...positionOf(main),
      zone: zone !== undefined && PUBLIC_ZONE.test(zone) ? zone : undefined,
      timeZone: main.timeZone === timeZone ? undefined : main.timeZone,
      accessible: agreed(platforms.map(accessibilityOf)),
      entrances: entrances.length > 0 ? entrances : undefined,
    });
    for (const stop of [...members, ...platforms]) build.ids.stations.set(stop.id, station);
    for (const stop of platforms) {
      build.ids.platforms.set(stop.id, build.timetable.platforms.length);
      build.timetable.platforms.push({
        station,
        ...positionOf(stop),
        label: stop.platform,
        sign: stop.sign,
        inside: stop.inside,
        lifts: stop.lifts,
        accessible: accessibilityOf(stop),
      });
    }
  }
}

export function noteUnservedStops({ ids, namer }: FeedBuild, stops: Iterable<DraftStop>): void {
  for (const { id, name, parent, platform } of stops) {
    if (ids.stations.has(id)) continue;
    const station = parent && ids.stations.get(parent.id);
    if (station === undefined) ids.unservedNames.set(id, namer.name(name));
    else ids.sparePlatforms.set(id, { station, label: platform });
  }
}

/** Some feeds name an entrance by its station, with or without a number of their own: "175 (Moyua)". */
function entranceOf({ namer }: FeedBuild, entrance: Entrance, station: DraftStop): Entrance {
  const { name = '', accessible } = entrance;
  const isTelling = /\p{L}/u.test(fold(name).replace(fold(station.name), ''));
  return { name: isTelling ? namer.name(name) : undefined, ...positionOf(entrance), accessible };
}

const byId = (a: DraftStop, b: DraftStop): number => compareNames(a.id, b.id);

const accessibilityOf = (stop: DraftStop): Accessibility =>
  stop.accessible === 'unknown' ? stationOf(stop).accessible : stop.accessible;

const agreed = (flags: Accessibility[]): Accessibility =>
  flags.every((flag) => flag === flags[0]) ? flags[0] : 'unknown';
