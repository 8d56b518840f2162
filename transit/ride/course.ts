// A leg's way, measured in metres from its first stop.
import type { Point } from '#contracts/common';
import type { RideLeg } from '#contracts/ride';
import { cutIntoHops } from '../catalog/shapes/cut';
import { decodePath } from '../catalog/shapes/polyline';
import { distanceToSegment, flatDistance, flattenAround, shareAlong, type Flat } from '../geo';
import type { Place } from './times';

interface Segment {
  from: Flat;
  to: Flat;
  start: number;
  length: number;
  /** How far the real way may be from it. */
  slack: number;
}

export interface Course {
  /** By stop. */
  marks: number[];
  metresAt: (place: Place) => number;
  placeAt: (metres: number) => Place;
  /** Each pass within `reach` of a point: how far along it is, and how far off. */
  passesNear: (point: Point, reach: number) => { metres: number; off: number }[];
}

const LANE_METRES = 40;
/** With no shape a hop is drawn straight, and the street may stray from it by this share of its length. */
const STRAY = 0.3;

export function courseOf({ polyline, stops }: RideLeg): Course {
  const flatten = flattenAround(stops[0]);
  const marks = [0];
  const segments: Segment[] = [];
  let start = 0;
  for (const hop of cutIntoHops(decodePath(polyline), stops)) {
    const points = hop.map(flatten);
    const chord = flatDistance(points[0], points[points.length - 1]);
    for (const [index, to] of points.slice(1).entries()) {
      const length = flatDistance(points[index], to);
      const slack = LANE_METRES + (length > 0.9 * chord ? STRAY * length : 0);
      segments.push({ from: points[index], to, start, length, slack });
      start += length;
    }
    marks.push(start);
  }

  return {
    marks,
    metresAt(place) {
      const index = Math.min(Math.floor(place), marks.length - 2);
      return marks[index] + (place - index) * (marks[index + 1] - marks[index]);
    },
    placeAt(metres) {
      const next = marks.findIndex((mark) => mark > metres);
      return next < 0 ? marks.length - 1 : next - 1 + (metres - marks[next - 1]) / (marks[next] - marks[next - 1]);
    },
    passesNear(point, reach) {
      const flat = flatten(point);
      return segments.flatMap(({ from, to, start: first, length, slack }) => {
        const off = distanceToSegment(from, to, flat);
        if (off > slack + reach) return [];
        // A road that strays from a straight hop may draw level with its end while still far from it.
        const most = length + LANE_METRES + reach - flatDistance(flat, to);
        return { metres: first + Math.max(0, Math.min(shareAlong(from, to, flat) * length, most)), off };
      });
    },
  };
}
