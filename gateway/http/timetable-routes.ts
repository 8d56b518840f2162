import { z } from 'zod';
import { errorSchema } from '#contracts/common';
import { lineTimetableSchema, timetableQuerySchema } from '#contracts/line-timetable';
import { lineTimetable } from '#transit/catalog/line-timetable';
import { fromIsoDate } from '#transit/time/units';
import { localDay } from '#transit/time/zone';
import type { App, Services } from './context';
import { HttpError } from './errors';

export function addTimetableRoutes(app: App, { city: { network }, clock }: Services): void {
  const schema = {
    summary: 'A week of a line’s departures from one stop',
    params: z.object({ lineCode: z.string() }),
    querystring: timetableQuerySchema,
    response: { 200: lineTimetableSchema, 400: errorSchema, 404: errorSchema },
  };
  app.get('/v1/lines/:lineCode/timetable', { schema }, ({ params: { lineCode }, query: { dir, stop, day } }) => {
    const [line, station] = [network.findLine(lineCode), network.findStation(stop)];
    if (line === undefined) throw new HttpError(404, 'line_not_found', `There is no line ${lineCode}.`);
    if (station === undefined) throw new HttpError(404, 'stop_not_found', `There is no stop ${stop}.`);
    const firstDay = day === undefined ? localDay(clock(), network.timeZone) : fromIsoDate(day);
    return lineTimetable(network, { line, station, firstDay, direction: dir === '0' ? 0 : 1 });
  });
}
