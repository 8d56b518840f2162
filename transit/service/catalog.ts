import type { RequestOf } from '#contracts/api';
import type { LineInfo, LineList, StopInfo, StopList } from '#contracts/catalog';
import type { PlaceList } from '#contracts/places';
import type { PosterPreviews, RailDiagram } from '#contracts/posters';
import type { Shapes } from '#contracts/shapes';
import { describeLine, listLines } from '../catalog/lines';
import { lineByCode, stationByCode } from '../catalog/look-up';
import { drawPreviews } from '../catalog/posters/preview';
import { drawRail } from '../catalog/posters/rail';
import { shapesOfLine } from '../catalog/shapes/network-shapes';
import { describeStop, listStops } from '../catalog/stops';
import { dictionaryFor } from '../timetable/translations';
import type { City } from './city';
import { translateRecord } from './translate';

export const stopInfo = ({ network }: City, { stopCode }: RequestOf<'stopInfo'>): StopInfo =>
  describeStop(network, stationByCode(network, stopCode));

export const lineInfo = ({ network }: City, { lineCode }: RequestOf<'lineInfo'>): LineInfo =>
  describeLine(network, lineByCode(network, lineCode));

export const lineShapes = (city: City, { lineCode }: RequestOf<'lineShapes'>): Shapes =>
  shapesOfLine(city.shapes, city.network.lines[lineByCode(city.network, lineCode)]);

export function stopList({ network }: City, { type, lang }: RequestOf<'stopList'>): StopList {
  const dictionary = dictionaryFor(network.dictionaries, lang);
  const list = listStops(network, type);
  return dictionary ? { ...list, stops: list.stops.map((record) => translateRecord(record, dictionary)) } : list;
}

export const lineList = ({ network }: City, { type }: RequestOf<'lineList'>): LineList => listLines(network, type);

export const placeList = ({ places }: City): PlaceList => ({ places });

export const shapes = (city: City): Shapes => city.shapes;

export const railDiagram = ({ network }: City): RailDiagram => drawRail(network);

export const posterPreviews = (city: City): PosterPreviews => drawPreviews(city.network, city.shapes, city.edition);
