import type { Credit } from '#contracts/edition';
import type { NameStyle } from '#transit/timetable/names';
import type { Edition } from '../edition';
import { geofabrik } from '../extracts';
import { alertsAt, vehiclesAt } from '../live';
import { cercanias } from '../renfe';
import { BOUNDS, CENTER, HOLIDAYS, POPULAR_PLACES } from './area';
import { reviseBilbobus } from './bilbobus';
import { reviseMetro } from './metro';
import { PLACES } from './places';
import { BILBOBUS_PRICES, EUSKOTREN_PRICES, METRO_PRICES } from './prices';
import { reviseBizkaibus, reviseEuskotren } from './regional-feeds';
import { RIA } from './ria';

const EUSKADI = 'https://opendata.euskadi.eus/transport/moveuskadi';
const CTB = 'https://ctb-gtfs.s3.eu-south-2.amazonaws.com';
const CTB_REALTIME = 'https://ctb-gtfs-rt.s3.eu-south-2.amazonaws.com';
const BIZKAIA = 'https://baliabideak.bizkaia.eus/Bizkaibus';

const licence = 'CC BY 4.0';
const viaCtb = (name: string): Credit => ({ name: `${name} · CTB`, url: 'https://data.ctb.eus', licence });
const viaEuskadi = (name: string): Credit => ({
  name: `${name} · Open Data Euskadi`,
  url: 'https://opendata.euskadi.eus',
  licence,
});

const acronyms = ['EHU', 'UPV', 'IMQ', 'BEC', 'IES', 'CEIP', 'ITV', 'ONCE', 'RENFE', 'FEVE', 'EITB', 'BBVA'];

const bilbobusNames: NameStyle = {
  acronyms,
  // Headsigns spell some places differently from the stops that riders look for.
  destinationAliases: {
    'Plaza Biribila': 'Plaza Circular',
    'Jesusen Bihotza': 'Sagrado Corazón',
    Buenavista: 'Arangoiti',
    Mintegitxueta: 'Monte Caramelo',
    'Basurtu/Termibus': 'Intermodal',
    'San Ignazio': 'San Ignacio',
    'Zorrotzurre Norte': 'Zorrotzaurre Norte',
    Ospitalea: 'Hospital Basurto',
    'San Mames': 'San Mamés',
    'San Adrian': 'San Adrián',
    'San Adrian/Miribilla': 'San Adrián/Miribilla',
  },
};

export const bilbao: Edition = {
  cityId: 'bilbao',
  name: 'Bilbao',
  languages: ['es', 'eu', 'en', 'zh-CN'],
  regionCode: 'ES',
  units: 'METRIC',
  center: CENTER,
  bounds: BOUNDS,
  popularStops: ['7309', '6203', '6114', '5105', '2108'],
  popularPlaces: POPULAR_PLACES,
  places: PLACES,
  streets: [geofabrik('europe/spain/pais-vasco')],
  barriers: RIA,
  posters: [
    { slug: 'mapa-lineas-bus-bilbao', kind: 'lines' },
    { slug: 'mapa-paradas-bus-bilbao', kind: 'stops' },
    { slug: 'mapa-buses-nocturnos-bilbao', kind: 'night' },
  ],
  holidays: HOLIDAYS,
  feeds: [
    {
      id: 'bilbobus',
      name: 'Bilbobus',
      prefix: '',
      urls: [`${CTB}/bilbobus.zip`, `${EUSKADI}/bilbobus/gtfs_bilbobus.zip`],
      credit: viaCtb('Bilbobus, Ayuntamiento de Bilbao'),
      names: bilbobusNames,
      prices: BILBOBUS_PRICES,
      revise: reviseBilbobus,
      live: [
        { id: 'bilbobus-siri', protocol: 'bilbobus-siri', url: 'https://api.bilbao.eus/sae/SIRI.svc' },
        {
          id: 'bilbobus-positions',
          protocol: 'bilbobus-positions',
          url: 'https://api.bilbao.eus/bilbobus/Ultimas_posiciones',
          carries: ['vehicles'],
        },
        // It is often empty, so the City Council's own call comes first.
        { ...vehiclesAt('bilbobus', `${CTB_REALTIME}/bilbobus-vehicle-positions.pb`), pollSeconds: 30 },
      ],
    },
    {
      id: 'metro-bilbao',
      name: 'Metro Bilbao',
      prefix: '2',
      urls: [`${CTB}/metrobilbao.zip`, 'https://cms.metrobilbao.eus/es/get/open_data/horarios/es'],
      credit: viaCtb('Metro Bilbao'),
      prices: METRO_PRICES,
      revise: reviseMetro,
      live: [
        {
          id: 'metro-bilbao-trips',
          protocol: 'gtfs-realtime',
          url: `${CTB_REALTIME}/metro-bilbao-trip-updates.pb`,
          corrections: { hasUnreliableTripIds: true },
        },
        vehiclesAt('metro-bilbao', `${CTB_REALTIME}/metro-bilbao-vehicle-positions.pb`),
        alertsAt('metro-bilbao', `${CTB_REALTIME}/metro-bilbao-service-alerts.pb`),
      ],
    },
    {
      id: 'euskotren',
      name: 'Euskotren',
      prefix: '3',
      urls: [`${EUSKADI}/euskotren/gtfs_euskotren.zip`],
      credit: viaEuskadi('Euskotren'),
      prices: EUSKOTREN_PRICES,
      revise: reviseEuskotren,
      live: [
        {
          id: 'euskotren-trips',
          protocol: 'gtfs-realtime',
          url: `${EUSKADI}/euskotren/gtfsrt_euskotren_trip_updates.pb`,
          // It updates every 2 to 4 minutes.
          liveSeconds: 300,
          corrections: { listsUnstartedTrips: true },
        },
        { ...vehiclesAt('euskotren', `${EUSKADI}/euskotren/gtfsrt_euskotren_vehicle_positions.pb`), liveSeconds: 300 },
        alertsAt('euskotren', `${EUSKADI}/euskotren/gtfsrt_euskotren_alerts.pb`),
      ],
    },
    {
      id: 'bizkaibus',
      name: 'Bizkaibus',
      prefix: '4',
      urls: [`${CTB}/bizkaibus.zip`, `${BIZKAIA}/GTFS/Bizkaibus.zip`],
      credit: viaCtb('Bizkaibus, Diputación Foral de Bizkaia'),
      names: { acronyms },
      revise: reviseBizkaibus,
      live: [
        {
          id: 'bizkaibus-trips',
          protocol: 'gtfs-realtime',
          url: `${BIZKAIA}/GTFSRealTime/FeedTripUpdates.pb`,
          // It updates every 60 to 150 seconds, with data that is already 80 seconds old.
          liveSeconds: 240,
        },
        { ...vehiclesAt('bizkaibus', `${BIZKAIA}/GTFSRealTime/FeedVehiculos.pb`), liveSeconds: 240 },
        {
          ...alertsAt('bizkaibus', `${BIZKAIA}/GTFSRealTime/FeedAlerts.pb`),
          corrections: { stockHeading: 'Incidencia' },
        },
      ],
    },
    {
      id: 'funicular',
      name: 'Funicular de Artxanda',
      prefix: '5',
      urls: [`${EUSKADI}/funicular_artxanda/gtfs_funicular_artxanda.zip`],
      credit: viaEuskadi('Funicular de Artxanda'),
      live: [],
    },
    cercanias({ area: '60', prefix: '6', bounds: BOUNDS }),
  ],
};
