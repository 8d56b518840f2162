const table = (...lines) => `${lines.flat().join('\n')}\n`;

/**
 * The files of a feed with one line, 56, from trips such as "A 10:00, B ?, C 10:20". Trips are t1, t2… and stops lie
 * 500 m apart. `weekdays` are calendar.txt's seven flags.
 */
export function gtfsFiles(trips, { weekdays = '1111111', until = '20271231' } = {}) {
  const calls = trips.flatMap((trip, index) =>
    trip.split(', ').map((call, position) => {
      const [stop, time] = call.split(' ');
      const written = time === '?' ? '' : `${time}:00`;
      return `t${index + 1},${written},${written},${stop},${position + 1}`;
    }),
  );
  return {
    'agency.txt': table('agency_name,agency_url,agency_timezone', 'Tiny Bus,https://example.org,Europe/Madrid'),
    'stops.txt': table(
      'stop_id,stop_name,stop_lat,stop_lon',
      [...'ABCDEF'].map((id, n) => `${id},Peña ${id},43.26,${(-2.95 + n * 0.0062).toFixed(4)}`),
    ),
    'routes.txt': table('route_id,route_short_name,route_long_name,route_type', 'r1,56,Across town,3'),
    'calendar.txt': table(
      'service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date',
      `s1,${[...weekdays].join()},20261101,${until}`,
    ),
    'trips.txt': table(
      'route_id,service_id,trip_id,direction_id',
      trips.map((_, index) => `r1,s1,t${index + 1},0`),
    ),
    'stop_times.txt': table('trip_id,arrival_time,departure_time,stop_id,stop_sequence', calls),
  };
}
