import {
  createApi,
  type CombinedState,
  type EndpointBuilder,
  type EndpointDefinitions,
  type QueryDefinition,
} from '@reduxjs/toolkit/query/react';
import type { Alerts } from '#contracts/alerts';
import {
  CALL_NAMES,
  callNamed,
  CALLS,
  type AnswerOf,
  type ApiCall,
  type CallName,
  type CallWith,
  type PathParametersOf,
  type RequestOf,
} from '#contracts/api';
import type { Board, Boards } from '#contracts/arrivals';
import { pathParametersOf } from '#contracts/call';
import type { StopList } from '#contracts/catalog';
import type { Direction } from '#contracts/common';
import type { LineTimetable } from '#contracts/line-timetable';
import type { AddressList } from '#contracts/places';
import type { RouteRequest, Routes } from '#contracts/routes';
import type { Run } from '#contracts/run';
import { DEPARTURE_GRACE, SCREEN_BOARD } from '#transit/arrivals/ageing';
import type { Way } from '#transit/arrivals/rows';
import { LAST_KNOWN_SECONDS } from '#transit/live/freshness';
import { DAY, MINUTE, type Seconds } from '#transit/time/units';
import { baseQuery, type BaseQuery } from './base-query';
import type { PackRules } from './pack-fallback';
import { cacheEntriesOf, queriesRestored } from './restored';

type AppCall = CallWith<{ app: object }>;
type Builder = EndpointBuilder<BaseQuery, never, 'api'>;
type Endpoint<Name extends CallName, Arg> = QueryDefinition<Arg, BaseQuery, never, AnswerOf<Name>, 'api'>;

/** A call that needs nothing but the code in its path is asked with that alone. */
type ArgOf<Name extends CallName> =
  object extends RequestOf<Name>
    ? RequestOf<Name> | undefined
    : PathParametersOf<Name> extends RequestOf<Name>
      ? string
      : RequestOf<Name>;

/** A stop's code. With a `walk` to the stop, the board starts at the first departure that can be caught. */
export type BoardRequest = string | { stopCode: string; walk: Seconds };
export type TimetableRequest = Omit<RequestOf<'lineTimetable'>, 'dir'> & { dir: Direction };

const WEEK = 7 * DAY;
const LATER_DEPARTURES = 100;

function endpointOf<Name extends AppCall, Arg>(
  name: Name,
  requestOf: (arg: Arg) => RequestOf<Name>,
  options: PackRules = {},
): { query: (arg: Arg) => ApiCall; extraOptions: PackRules; keepUnusedDataFor: Seconds } {
  return {
    query: (arg) => ({ name, request: requestOf(arg) }),
    extraOptions: options,
    keepUnusedDataFor: callNamed(name).app?.keptFor ?? WEEK,
  };
}

/** An endpoint for each call that the app makes, under the call's name. */
function tableEndpoints(build: Builder): { [Name in AppCall]: Endpoint<Name, ArgOf<Name>> } {
  const names = CALL_NAMES.filter((name): name is AppCall => 'app' in CALLS[name]);
  const endpoints = names.map((name) => {
    const [code] = pathParametersOf(CALLS[name].path);
    return [
      name,
      build.query(
        endpointOf(name, (arg?: string | object) => (typeof arg === 'string' ? { [code]: arg } : { ...arg })),
      ),
    ];
  });
  return Object.fromEntries(endpoints) as ReturnType<typeof tableEndpoints>;
}

export const api = createApi({
  reducerPath: 'api',
  baseQuery,
  extractRehydrationInfo: (action): CombinedState<EndpointDefinitions, never, 'api'> | undefined =>
    queriesRestored.match(action)
      ? { ...api.reducer(undefined, { type: '' }), queries: cacheEntriesOf(action.payload) }
      : undefined,
  refetchOnMountOrArgChange: 5 * MINUTE,
  endpoints: (build) => ({
    ...tableEndpoints(build),

    // These are asked in a way of their own.
    board: build.query<Board, BoardRequest>(
      endpointOf(
        'board',
        (arg: BoardRequest) => {
          const { stopCode, walk } = typeof arg === 'string' ? { stopCode: arg, walk: 0 } : arg;
          return { stopCode, ...SCREEN_BOARD, grace: DEPARTURE_GRACE - walk };
        },
        { preferGatewayFor: LAST_KNOWN_SECONDS },
      ),
    ),
    // By the stops' codes, with commas between them.
    boards: build.query<Boards, string>(
      endpointOf('boards', (stops: string) => ({ stops, ...SCREEN_BOARD }), { preferGatewayFor: LAST_KNOWN_SECONDS }),
    ),
    laterDepartures: build.query<Board, Way & { stopCode: string }>({
      ...endpointOf(
        'board',
        ({ stopCode, lineCode: line, lineDir }: Way & { stopCode: string }) =>
          ({ stopCode, ...SCREEN_BOARD, line, dir: lineDir === 0 ? '0' : '1', limit: LATER_DEPARTURES }) as const,
        { preferGatewayFor: LAST_KNOWN_SECONDS },
      ),
      keepUnusedDataFor: 0,
    }),
    // One answer serves every screen, and so any screen opened later with no signal.
    alerts: build.query<Alerts, undefined>(
      endpointOf('alerts', () => ({ upcoming: 'true', conditional: 'true' }) as const),
    ),
    addresses: build.query<AddressList, string>(endpointOf('addresses', (q: string) => ({ q }))),
    lineTimetable: build.query<LineTimetable, TimetableRequest>(
      endpointOf('lineTimetable', (arg: TimetableRequest) => ({
        ...arg,
        dir: arg.dir === 0 ? ('0' as const) : ('1' as const),
      })),
    ),
    // Each check has an entry of its own, so that none waits for an earlier one's retries.
    connectionCheck: build.query<AnswerOf<'serverTime'>, number>({
      ...endpointOf('serverTime', () => ({})),
      keepUnusedDataFor: 0,
    }),
    // The argument makes an address that no cache on the way has seen.
    currentStopList: build.query<StopList, string>({
      ...endpointOf('stopList', (fresh: string) => ({ fresh, type: undefined }), { skipsPack: true }),
      keepUnusedDataFor: 0,
    }),
    // For a ride, which has the timetable's times already.
    liveRun: build.query<Run, RequestOf<'run'>>({
      ...endpointOf('run', (request: RequestOf<'run'>) => request, { skipsPack: true }),
      keepUnusedDataFor: 0,
    }),
    // One entry follows the trip as "now" moves on, so that each new plan replaces the last instead of starting from nothing.
    routesNow: build.query<Routes, RouteRequest>({
      ...endpointOf('routes', (request: RouteRequest) => request, {
        preferGatewayFor: MINUTE,
        usesPackOnFailure: true,
      }),
      serializeQueryArgs: ({ queryArgs: { departureTime, ...trip } }) => trip,
      forceRefetch: ({ currentArg, previousArg }) => currentArg?.departureTime !== previousArg?.departureTime,
      keepUnusedDataFor: MINUTE,
    }),
  }),
});
