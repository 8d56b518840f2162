import { combineReducers, type UnknownAction } from '@reduxjs/toolkit';
import { REHYDRATE } from 'redux-persist';
import type { Trace } from '#contracts/trace';
import { api } from '../api';
import { reducers, type RootState } from '../state';
import { TraceError } from './files';

export interface Moment {
  /** How many actions have been applied. */
  step: number;
  state: RootState;
  /** The action that led here. The first moment has none. */
  action?: UnknownAction;
  /** The recording device's clock, in milliseconds. */
  at: number;
}

export interface Replay {
  moments: Moment[];
  /** Whether the last state is the one recorded, if the file has one, and if not where they first differ. */
  check: { verdict: 'same' | 'unrecorded' } | { verdict: 'different'; path: string };
}

/** redux-persist's and RTK Query's notes to themselves, which belong to one run of the app. */
const BOOKKEEPING: readonly string[] = ['_persist', 'middlewareRegistered'];

const LAST_DATE_MS = 8.64e15;

const reduceSlices = combineReducers(reducers);

/** The slices that this release knows, with those that are absent as they start. */
const stateFrom = (slices: object): RootState =>
  reduceSlices(Object.fromEntries(Object.entries(slices).filter(([name]) => name in reducers)), {
    type: 'trace/opened',
  });

function reduce(state: RootState, action: UnknownAction): RootState {
  const endpoint = (action.meta as { arg?: { endpointName?: string } } | undefined)?.arg?.endpointName;
  if (endpoint !== undefined && !(endpoint in api.endpoints))
    throw new Error(`this release has no endpoint ${endpoint}.`);
  // With no persistence here, what a slice read from storage is put in its place directly.
  const isRead = action.type === REHYDRATE && typeof action.payload === 'object' && action.payload !== null;
  return isRead ? stateFrom({ ...state, [String(action.key)]: action.payload }) : reduceSlices(state, action);
}

function timeOf({ meta }: UnknownAction): number | undefined {
  const { at } = Object(meta) as { at?: unknown };
  return typeof at === 'number' && Math.abs(at) < LAST_DATE_MS ? at : undefined;
}

function firstDifference(ours: unknown, theirs: unknown, path: string): string | undefined {
  if (typeof ours !== 'object' || typeof theirs !== 'object' || !ours || !theirs) {
    return ours === theirs ? undefined : path;
  }
  const [a, b] = [ours, theirs] as Record<string, unknown>[];
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const found = BOOKKEEPING.includes(key) ? undefined : firstDifference(a[key], b[key], `${path}.${key}`);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The first release had no saved trips, so its sets of favourites are given an empty list of them. */
const withTrips = (trace: Trace): Trace =>
  JSON.parse(JSON.stringify(trace), (_, value: unknown) =>
    value && typeof value === 'object' && 'placeFavs' in value ? { tripFavs: [], ...value } : value,
  ) as Trace;

/** Runs the reducers alone, so nothing is fetched or stored. */
export function replay(trace: Trace): Replay {
  const { start, actions, end } = withTrips(trace);
  let last: Moment = { step: 0, state: stateFrom(start), at: actions.map(timeOf).find((at) => at !== undefined) ?? 0 };
  const moments = [last];
  for (const action of actions) {
    try {
      last = { step: moments.length, state: reduce(last.state, action), action, at: timeOf(action) ?? last.at };
    } catch (error) {
      throw new TraceError(`Action ${moments.length} (${action.type}) cannot be applied: ${(error as Error).message}`);
    }
    moments.push(last);
  }
  if (!end) return { moments, check: { verdict: 'unrecorded' } };
  // A slice that the recording release lacked has nothing to be held against.
  const path = firstDifference(last.state, { ...last.state, ...end }, 'state');
  return { moments, check: path === undefined ? { verdict: 'same' } : { verdict: 'different', path } };
}

export function describeCheck(check: Replay['check']): string {
  if (check.verdict === 'different') return `The last state differs from the recorded one, first at ${check.path}.`;
  return check.verdict === 'same'
    ? 'The last state is the recorded one.'
    : 'The file has no last state to check against.';
}
