import { tinyDraft } from '../transit/testing/tiny';

const timeOf = (seconds) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

function table(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => cells.join());
  return `${[...new Set(lines)].join('\n')}\n`;
}

/** The GTFS files of a `tinyDraft`, for tests that need directions, weekdays or stop codes. */
export function feedOf(specs, options) {
  const { trips } = tinyDraft(specs, options);
  const weekdays = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
  const calls = trips.flatMap((trip) => trip.calls.map((call) => ({ ...call, trip })));
  return {
    'agency.txt': table([{ agency_name: 'Tiny Bus', agency_timezone: 'Europe/Madrid' }]),
    'routes.txt': table(
      trips.map(({ route }) => ({
        route_id: route.id,
        route_short_name: route.number,
        route_long_name: route.name,
        route_type: 3,
      })),
    ),
    'calendar.txt': table(
      trips.map(({ service }) => ({
        service_id: service.weekdays,
        ...Object.fromEntries(weekdays.map((name, bit) => [name, (service.weekdays >> bit) & 1])),
        start_date: 20270101,
        end_date: 20271231,
      })),
    ),
    'trips.txt': table(
      trips.map(({ id, route, service, direction }) => ({
        route_id: route.id,
        service_id: service.weekdays,
        trip_id: id,
        direction_id: direction,
      })),
    ),
    'stops.txt': table(
      calls.map(({ stop }) => ({
        stop_id: stop.id,
        stop_code: stop.code,
        stop_name: stop.name,
        stop_lat: stop.lat,
        stop_lon: stop.lng,
      })),
    ),
    'stop_times.txt': table(
      calls.map(({ trip, stop, sequence, departure }) => ({
        trip_id: trip.id,
        stop_id: stop.id,
        stop_sequence: sequence,
        departure_time: timeOf(departure),
      })),
    ),
  };
}
