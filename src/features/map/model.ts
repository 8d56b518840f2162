import type { ReactNode } from 'react';
import type { StopSummary } from '#contracts/catalog';
import type { Point } from '#contracts/common';

export interface View {
  center: Point;
  zoom: number;
}

export interface MapPath {
  points: readonly Point[];
  /** A line's colour. Without it, the theme's. */
  color?: string;
  /** A walk is dotted along the streets, and dashed where it is an estimate. */
  walk?: 'streets' | 'estimate';
}

export interface MapMarker extends Point {
  /** `place` and `destination` are pins; `origin` and `stop` are rings; `me` is the rider; `vehicle` is its `emblem`. */
  kind: 'place' | 'destination' | 'origin' | 'stop' | 'me' | 'vehicle';
  emblem?: ReactNode;
  /** Written beside it. */
  label?: string;
  color?: string;
}

export interface MapPanelProps {
  /** Marked with a pin, and kept in view. */
  stopCode?: string;
  /** Drawn with its stops: the main itinerary of each direction, or the one named. */
  lineCode?: string;
  itineraryCode?: string;
  paths?: readonly MapPath[];
  markers?: readonly MapMarker[];
  /** What to bring into view. By default, all of the above. */
  focus?: readonly Point[];
  /** The focus moves with a vehicle, so the rider's own view lasts only a while, and is not kept in the address. */
  isFollowing?: boolean;
  /** A tap on a stop. By default it opens the stop's page, or is taken as a point if there is `onPickPoint`. */
  onPickStop?: (stop: StopSummary) => void;
  /** A tap on a line's path, where it is the only one. */
  onPickLine?: (lineCode: string) => void;
  /** A tap anywhere else, or Enter for the middle of the map. */
  onPickPoint?: (point: Point) => void;
  /** Told the map's view whenever it comes to rest. */
  onMove?: (view: View) => void;
  /** Names the map for screen readers. */
  label?: string;
}
