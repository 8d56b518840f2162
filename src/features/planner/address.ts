import { PAGES, pathOf } from '#contracts/pages';
import {
  longestWalkSchema,
  optionsQueryOf,
  paceSchema,
  preferenceSchema,
  TRAVEL_MODES,
  type TravelOptions,
} from '#store/slices/planner';
import { fromIso, toIso, type Instant } from '#transit/time/units';

/** Stands for a place id: wherever the rider is when the address is opened. */
export const HERE = 'here';

export interface When {
  kind: 'departure' | 'arrival';
  time: Instant;
}

/** What the rider asks. An end is a place id, or empty; with no `when`, they leave now. */
export interface Question {
  from: string;
  to: string;
  when?: When;
  /** They want the last way that night. */
  isLast?: boolean;
  /** Those that came with a link, which count in place of the rider's own. */
  options?: TravelOptions;
  /** They have turned off the last of those, which must not bring back their own. */
  areOptionsOff?: boolean;
}

/** A trip is planned for a fixed time. */
export type TripQuestion = Question & { when: When };

const INSTANT = /^(19[7-9]|2[01]\d)\d-\d\d-\d\dT\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)$/;

function readWhen(parameters: URLSearchParams): When | undefined {
  for (const kind of ['departure', 'arrival'] as const) {
    const text = parameters.get(kind) ?? '';
    if (INSTANT.test(text) && Number.isFinite(fromIso(text))) return { kind, time: fromIso(text) };
  }
  return undefined;
}

export const hasAnyOption = (options: TravelOptions): boolean => Object.values(optionsQueryOf(options)).some(Boolean);

export function readQuestion(parameters: URLSearchParams): Question {
  const options = readOptions(parameters);
  const areOptionsOff = parameters.get('options') === 'none';
  return {
    from: parameters.get('from') ?? HERE,
    to: parameters.get('to') ?? '',
    when: readWhen(parameters),
    isLast: parameters.get('last') === '1',
    options: areOptionsOff || hasAnyOption(options) ? options : undefined,
    areOptionsOff,
  };
}

/** Whether the address names a time that cannot be read. */
export const hasFaultyTime = (parameters: URLSearchParams): boolean =>
  (parameters.has('departure') || parameters.has('arrival')) && !readWhen(parameters);

const queryOf = ({ from, to, when, isLast, options, areOptionsOff }: Question): Record<string, string | undefined> => ({
  from,
  to: to || undefined,
  ...(when && { [when.kind]: toIso(when.time) }),
  last: isLast ? '1' : undefined,
  ...(options && optionsQueryOf(options)),
  options: areOptionsOff ? 'none' : undefined,
});

export const plannerPath = (question: Question): string => pathOf(PAGES.planner, {}, queryOf(question));

/** It carries the options too, so that whoever opens it finds the same route, whatever their own are. */
export const tripPath = (question: TripQuestion, options: TravelOptions, routeId: string): string =>
  pathOf(PAGES.trip, {}, { ...queryOf({ ...question, options }), route: routeId });

export const readOptions = (parameters: URLSearchParams): TravelOptions => ({
  avoidedModes: TRAVEL_MODES.filter((mode) => parameters.get('avoid')?.split(',').includes(mode)),
  stepFree: parameters.get('stepFree') === '1',
  preference: preferenceSchema.safeParse(parameters.get('prefer')).data ?? null,
  walkKmPerHour: paceSchema.safeParse(Number(parameters.get('pace'))).data ?? null,
  longestWalkMeters: longestWalkSchema.safeParse(Number(parameters.get('walk'))).data ?? null,
});
