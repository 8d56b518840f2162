import { groupBy } from '../collections';
import type { Prediction, StopPredictions } from '../live/model';
import { EARLY_WEIGHT, MOST_EARLY, MOST_LATE } from '../live/predictions';
import { MINUTE, type Instant, type Seconds } from '../time/units';
import { namesAgree } from '../timetable/names';
import { byTime, wayOf, type Departure } from './departure';

const UNPAIRED_COST = MOST_LATE + 1;

/** For each predicted time, the index of the row it most likely is. Both lists are sorted, and buses keep their order. */
function pair(predicted: Instant[], rows: Instant[]): (number | undefined)[] {
  const pairCost = (p: number, r: number): number => {
    const late = predicted[p] - rows[r];
    return late < -MOST_EARLY || late > MOST_LATE ? Infinity : Math.max(late, -late * EARLY_WEIGHT);
  };
  // cost[p][r] is the least for pairing the predictions from p on with the rows from r on.
  const cost = Array.from({ length: predicted.length + 1 }, (_, p) =>
    new Array<number>(rows.length + 1).fill((predicted.length - p) * UNPAIRED_COST),
  );
  for (let p = predicted.length - 1; p >= 0; p--) {
    for (let r = rows.length - 1; r >= 0; r--) {
      cost[p][r] = Math.min(cost[p][r + 1], pairCost(p, r) + cost[p + 1][r + 1], UNPAIRED_COST + cost[p + 1][r]);
    }
  }
  let r = 0;
  return predicted.map((_, p) => {
    for (; r < rows.length; r++) {
      if (cost[p][r] === pairCost(p, r) + cost[p + 1][r + 1]) return r++;
      if (cost[p][r] !== cost[p][r + 1]) break;
    }
    return undefined;
  });
}

/**
 * Predictions replace their line and direction's rows up to the last of them. Each is also paired with the row it
 * most likely is, so that a bus running early, or already gone, does not show a second time as scheduled.
 */
export function withPredictions(
  departures: Departure[],
  { coming, departed }: StopPredictions,
  liveSeconds: Seconds,
): Departure[] {
  const rowsByWay = groupBy(departures.toSorted(byTime), wayOf);

  for (const [way, predictions] of groupBy(
    [...departed, ...coming].sort((a, b) => a.time - b.time),
    wayOf,
  )) {
    const all = rowsByWay.get(way) ?? [];
    const rows = all.filter((row) => !row.report?.isCancelled);
    const paired = pair(
      predictions.map(({ time }) => time),
      rows.map(({ time }) => time),
    );
    const live = predictions.flatMap((prediction, index) => {
      const row = paired[index] === undefined ? undefined : rows[paired[index]];
      return coming.includes(prediction) ? predictedDeparture(prediction, row, rows, liveSeconds) : [];
    });
    // Rows from before the source looked are history, which a query about the past may still want.
    const from = Math.min(...predictions.map(({ measuredAt }) => measuredAt)) - MINUTE;
    const until = live.at(-1)?.time ?? -Infinity;
    const kept = rows.filter((row, index) => !paired.includes(index) && (row.time < from || row.time > until));
    rowsByWay.set(way, [...live, ...kept, ...all.filter((row) => row.report?.isCancelled)]);
  }
  return [...rowsByWay.values()].flat();
}

function predictedDeparture(
  prediction: Prediction,
  row: Departure | undefined,
  rows: readonly Departure[],
  liveSeconds: Seconds,
): Departure {
  const { line, direction, time, distanceMeters, measuredAt, vehicle } = prediction;
  const anyRow = rows.at(0);
  const sign = prediction.destination ?? (row ?? anyRow)?.destination ?? line.name;
  // An operator's two systems spell a place differently, and a board would show it as two.
  const spellings = [...(row ? [row] : []), ...rows].map(({ destination }) => destination);
  return {
    line,
    direction,
    destination: spellings.includes(sign) ? sign : (spellings.find((known) => namesAgree(known, sign)) ?? sign),
    time,
    platform: row?.platform,
    platformIndex: (row ?? anyRow)?.platformIndex,
    pickup: row?.pickup,
    distanceMeters,
    vehicle,
    scheduled: row?.scheduled && { ...row.scheduled, isGuess: true },
    report: { measuredAt, liveSeconds },
  };
}
