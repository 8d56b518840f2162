import { z } from 'zod';
import type { Direction } from '#contracts/common';
import type { Vehicle } from '#contracts/vehicles';
import { minBy } from '#transit/collections';
import { vehiclePlacer } from '#transit/live/place-vehicles';
import type { VehicleReport } from '#transit/live/reports';
import { fromIso, HOUR, type Instant } from '#transit/time/units';
import { utcOffset } from '#transit/time/zone';
import type { LineIndex } from '#transit/timetable/model';
import { HttpFailure } from '../../errors';
import { askOnce, jsonIn, request, type Adapter } from '../adapter';
import { ANSWER_GOOD_FOR, onDemand, QuestionRefused } from '../on-demand';
import { measuredTime } from '../source';
import { fromEd50Utm30 } from './ed50';

const WAYS = ['IDA', 'VLT'] as const;
const DIRECTIONS = new Map<string, Direction>([
  ['1', 0],
  ['2', 1],
]);

const idSchema = z.union([z.string(), z.number()]).transform((id) => String(id).trim());
const metresSchema = idSchema.transform((text) => Number(text.replace(',', '.'))).pipe(z.number());
const answerSchema = z.object({ rows: z.array(z.unknown()) });
const rowSchema = z.object({
  Vehiculo: idSchema,
  lineIdPerm: idSchema.optional().catch(undefined),
  Ruta: idSchema.optional().catch(undefined),
  CoordX: metresSchema,
  CoordY: metresSchema,
  Instante: z
    .string()
    .transform((text) => fromIso(`${text.slice(0, 19)}Z`))
    .pipe(z.number()),
});

/** Bilbao City Council's last positions of the buses on one line. */
export const bilbobusPositions: Adapter = (context) => {
  const { network, ids, clock, setup, liveSeconds } = context;
  const { place } = vehiclePlacer(network, ids, liveSeconds);

  /** It is Madrid's wall clock, although it ends in Z. When clocks change, the reading nearest to now is meant. */
  function instantOfWall(wall: Instant): Instant {
    const now = clock();
    const readings = [now - HOUR, now + HOUR].map((near) => wall - utcOffset(near, network.timeZone));
    return minBy(readings, (reading) => Math.abs(reading - now)) ?? readings[0];
  }

  function reportsIn(answer: Buffer, line: LineIndex, asked: Direction): VehicleReport[] {
    const { rows } = jsonIn(answer, answerSchema);
    const sound = rows.flatMap((row) => rowSchema.safeParse(row).data ?? []);
    if (sound.length === 0 && rows.length > 0) throw new QuestionRefused('its rows lack a vehicle, position or time');
    return sound
      .filter(({ lineIdPerm = '' }) => (ids.lines.get(lineIdPerm) ?? line) === line)
      .map((row) => ({
        ...fromEd50Utm30(row.CoordX, row.CoordY),
        id: row.Vehiculo,
        trip: { direction: DIRECTIONS.get(row.Ruta ?? '') ?? asked },
        measuredAt: measuredTime(instantOfWall(row.Instante), clock()),
      }));
  }

  async function askWay(line: LineIndex, direction: Direction): Promise<VehicleReport[]> {
    const url = `${setup.url.replace(/\/$/, '')}/${encodeURIComponent(network.lines[line].number)}/${WAYS[direction]}`;
    try {
      return await askOnce(context, {
        key: url,
        goodFor: ANSWER_GOOD_FOR,
        ask: () => request(context, url),
        read: (answer) => reportsIn(answer, line, direction),
      });
    } catch (error) {
      throw error instanceof HttpFailure && error.status === 404
        ? new QuestionRefused('it does not know one of the lines')
        : error;
    }
  }

  const lines = onDemand<Vehicle[]>(context, async (line) => {
    const directions = new Set(network.patternsByLine[line].map((pattern) => network.patterns[pattern].direction));
    const reports = (await Promise.all([...directions].map((direction) => askWay(line, direction)))).flat();
    const times = reports.map(({ measuredAt }) => measuredAt);
    return { data: place(line, reports), measuredAt: times.length > 0 ? Math.max(...times) : clock() };
  });

  return {
    feed: ids.feed,
    start: () => Promise.resolve(),
    // It has no times, so boards do not ask it.
    serves: () => false,
    read: () => Promise.resolve({ state: 'down' }),
    vehicles: lines.read,
    health: lines.health,
  };
};
