import { Refusal } from '../refusal';
import type { LineIndex, StationIndex } from '../timetable/model';
import type { Network } from '../timetable/network';

function found(index: number | undefined, kind: 'stop' | 'line', code: string): number {
  if (index === undefined) throw new Refusal(404, `${kind}_not_found`, `There is no ${kind} ${code}.`);
  return index;
}

export const stationByCode = (network: Network, code: string): StationIndex =>
  found(network.findStation(code), 'stop', code);

export const lineByCode = (network: Network, code: string): LineIndex => found(network.findLine(code), 'line', code);
