import type { LineIndex, StationIndex } from '#transit/timetable/model';
import type { Network } from '#transit/timetable/network';
import { HttpError } from './errors';

export function stationCoded(network: Network, code: string): StationIndex {
  const station = network.findStation(code);
  if (station === undefined) throw new HttpError(404, 'stop_not_found', `There is no stop ${code}.`);
  return station;
}

export function lineCoded(network: Network, code: string): LineIndex {
  const line = network.findLine(code);
  if (line === undefined) throw new HttpError(404, 'line_not_found', `There is no line ${code}.`);
  return line;
}
