import type { Accessibility } from '#contracts/common';
import type { Holiday } from '../time/holidays';
import type { Entrance, Inside, Line, Pattern, Timetable } from '../timetable/model';

/** Raise it with any change to what is written, and keep reading the older ones: devices have them stored. */
export const PACK_VERSION = 2;

/** In the order in which they are written. */
export const COLUMNS = [
  'counts',
  'days',
  'codes',
  'latitudes',
  'longitudes',
  'offsets',
  'flags',
  'links',
  'keys',
  'platforms',
  'rules',
  'profileKinds',
  'hops',
  'hopChanges',
  'dwells',
  'services',
  'starts',
  'profiles',
  'runFlags',
] as const;
export type ColumnName = (typeof COLUMNS)[number];

export const ACCESSIBILITY: readonly Accessibility[] = ['unknown', 'yes', 'no'];
/** The timetable holds positions to a millionth of a degree. */
export const PER_DEGREE = 1e6;

/** The pack's texts, which travel as JSON. Lists go by the timetable's own indexes. */
export interface PackTexts {
  feeds: {
    id: string;
    name: string;
    idName?: string;
    prefix: string;
    timeZone: string;
    holidays: readonly Holiday[];
  }[];
  lines: Line[];
  names: string[];
  /** Empty where the code is a number, which has a column. */
  postedCodes: string[];
  /** Empty where it is the feed's prefix and the posted code. */
  codes: string[];
  zones: (string | null)[];
  labels: (string | null)[];
  destinations: string[];
  signs: ((string | null)[] | null)[];
  /** From version 2. */
  details?: PackDetails;
}

/** What few feeds have, or few of a feed's items: each list holds only those that have it, with their indexes. */
export interface PackDetails extends Pick<Timetable, 'continuations' | 'idleLines' | 'translations' | 'fares'> {
  timeZones: [station: number, zone: string][];
  copies: [platform: number, copyOf: number][];
  insides?: [platform: number, inside: Inside][];
  entrances?: [station: number, entrances: Entrance[]][];
  platformCodes?: [station: number, codes: string[]][];
  lifts?: Record<'platforms' | 'transfers', [index: number, count: number][]>;
  signs?: [platform: number, sign: string][];
  stepFree: [transfer: number, seconds: number][];
  patterns: [pattern: number, details: Pick<Pattern, 'pickups' | 'dropOffs' | 'accessible' | 'via'>][];
  tripNumbers: [pattern: number, numbers: string[]][];
}

export class PackError extends Error {
  constructor(
    readonly problem: 'torn' | 'unknown',
    message: string,
  ) {
    super(message);
  }
}
