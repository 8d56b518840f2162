import { metresBetween } from '../geo';
import type { DraftCall } from './draft';

/** Gives each call marked as estimated a time, in proportion to distance. The first and last calls must have one. */
export function interpolateTimes(calls: DraftCall[]): void {
  let previous = 0;
  for (let next = 1; next < calls.length; next++) {
    if (calls[next].estimated) continue;
    if (next > previous + 1) spread(calls.slice(previous, next + 1));
    previous = next;
  }
}

function spread(stretch: DraftCall[]): void {
  const along = [0];
  // A metre is added to each hop so that stops in one spot still share the time out.
  for (let i = 1; i < stretch.length; i++)
    along.push(along[i - 1] + 1 + metresBetween(stretch[i - 1].stop, stretch[i].stop));
  const last = stretch.length - 1;
  const duration = stretch[last].arrival - stretch[0].departure;
  for (let i = 1; i < last; i++) {
    stretch[i].arrival = stretch[i].departure = stretch[0].departure + Math.round((duration * along[i]) / along[last]);
  }
}
