import type { Mode, Point } from '#contracts/common';
import { metresBetween } from '../geo';
import { fold } from '../text';

const SAME_PLACE_METRES = 200;

type NamedStop = Point & { name: string; mode: Mode };

/** Whether two stations are one place to a rider. Bus stops never are: facing stops share a name and go opposite ways. */
export const areSamePlace = (a: NamedStop, b: NamedStop): boolean =>
  a.mode !== 'bus' && b.mode !== 'bus' && metresBetween(a, b) <= SAME_PLACE_METRES && fold(a.name) === fold(b.name);
