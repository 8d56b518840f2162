import type { Credit } from '#contracts/edition';
import type { NameStyle } from '#transit/timetable/names';
import type { Edition, FeedSetup, LiveSetup } from '../edition';
import { bbbike, geofabrik } from '../extracts';
import { alertsAt, vehiclesAt } from '../live';
import { pickPlaces } from '../places';
import { PLACES } from './places';
import { reviseSubway } from './subway';

const MTA_FEEDS = 'https://api-endpoint.mta.info/Dataservice/mtagtfsfeeds';
const BUS_TIME = 'https://gtfsrt.prod.obanyc.com';
const STATIC = 'https://rrgtfsfeeds.s3.amazonaws.com';
const MONDAY = 0;
const THURSDAY = 3;
/** The MTA asks that riders be told when its data lags by over a minute. */
const liveSeconds = 60;

const credit = (name: string): Credit => ({
  name: `${name} · Data from the MTA, which does not endorse this app`,
  url: 'https://www.mta.info/developers',
});
const names: NameStyle = { acronyms: ['JFK', 'LGA', 'SBS', 'LIRR', 'NYU', 'FDR'] };

const subwayLines = (id: string, path: string, routes: string): LiveSetup => ({
  id: `subway-${id}`,
  protocol: 'nyc-subway',
  url: `${MTA_FEEDS}/nyct%2Fgtfs${path}`,
  scope: routes.split(' '),
  liveSeconds,
});

const busTime = { keys: [{ key: 'YALLEGA_MTA_BUS_KEY' }], pollSeconds: 30, liveSeconds };

const buses = (id: string, name: string, prefix: string, file: string): FeedSetup => ({
  id,
  name,
  prefix,
  names,
  urls: [`${STATIC}/gtfs_${file}.zip`],
  credit: credit(name),
  // Each address serves all the boroughs, and is asked once for them all.
  live: [
    { id: `${id}-trips`, protocol: 'gtfs-realtime', url: `${BUS_TIME}/tripUpdates`, ...busTime },
    { ...vehiclesAt(id, `${BUS_TIME}/vehiclePositions`), ...busTime },
    alertsAt(id, `${MTA_FEEDS}/camsys%2Fbus-alerts`),
  ],
});

export const newyork: Edition = {
  cityId: 'newyork',
  name: 'New York',
  languages: ['en', 'es', 'zh-CN'],
  regionCode: 'US',
  units: 'IMPERIAL',
  hourCycle: 'h12',
  center: { lat: 40.7549, lng: -73.984 },
  bounds: { south: 40.49, west: -74.26, north: 40.92, east: -73.69 },
  // Times Square, Grand Central, Union Square, Herald Square and Fulton Street.
  popularStops: ['127', '631', '635', 'D17', '229'],
  popularPlaces: pickPlaces(PLACES, [
    'times-square',
    'grand-central',
    'central-park',
    'world-trade-center',
    'yankee-stadium',
  ]),
  places: PLACES,
  streets: [bbbike('NewYork'), geofabrik('north-america/us/new-york')],
  barriers: [],
  posters: [
    { slug: 'new-york-line-map', kind: 'lines' },
    { slug: 'new-york-stop-map', kind: 'stops' },
    { slug: 'new-york-night-map', kind: 'night' },
  ],
  // The days of Sunday service: New Year's Day, Independence Day, Christmas, Memorial Day, Labor Day and Thanksgiving.
  holidays: [
    ...['01-01', '07-04', '12-25'].map((date) => ({ date })),
    { date: '05-25', nextWeekday: MONDAY },
    { date: '09-01', nextWeekday: MONDAY },
    { date: '11-22', nextWeekday: THURSDAY },
  ],
  feeds: [
    {
      id: 'subway',
      name: 'MTA Subway',
      prefix: '',
      urls: [`${STATIC}/gtfs_subway.zip`],
      credit: credit('Subway'),
      names,
      revise: reviseSubway,
      live: [
        subwayLines('numbers', '', '1 2 3 4 5 5X 6 6X 7 7X GS'),
        subwayLines('ace', '-ace', 'A C E H FS'),
        subwayLines('bdfm', '-bdfm', 'B D F FX M'),
        subwayLines('g', '-g', 'G'),
        subwayLines('jz', '-jz', 'J Z'),
        subwayLines('nqrw', '-nqrw', 'N Q R W'),
        subwayLines('l', '-l', 'L'),
        subwayLines('si', '-si', 'SI'),
        alertsAt('subway', `${MTA_FEEDS}/camsys%2Fsubway-alerts`),
      ],
    },
    buses('bus-manhattan', 'Manhattan buses', '2', 'm'),
    buses('bus-bronx', 'Bronx buses', '3', 'bx'),
    buses('bus-brooklyn', 'Brooklyn buses', '4', 'b'),
    buses('bus-queens', 'Queens buses', '5', 'q'),
    buses('bus-staten-island', 'Staten Island buses', '6', 'si'),
    buses('bus-company', 'MTA Bus Company', '7', 'busco'),
  ],
};
