import { skipToken } from '@reduxjs/toolkit/query';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ErrorBody } from '#contracts/common';
import type { RouteRequest, Routes, Waypoint } from '#contracts/routes';
import { api } from '#store/api/index';
import { packTroubleOf } from '#store/api/pack-fallback';
import { TRAVEL_MODES, type TravelOptions } from '#store/slices/planner';
import { parsePlaceId } from '#transit/catalog/place-ids';
import { HOUR, toIso, type Instant, type Seconds } from '#transit/time/units';
import { track } from '../../platform/analytics';
import { useEdition } from '../../platform/edition';
import { useNow } from '../../platform/time';
import type { Question, When } from './address';

export const REFUSALS = [
  'origin_outside_network',
  'destination_outside_network',
  'origin_not_found',
  'destination_not_found',
] as const;

export interface Plan {
  /** The last answer to this question, with the time that it was asked for. */
  answer?: Routes & { when: When };
  refusal?: (typeof REFUSALS)[number];
  hasFailed: boolean;
  /** Why the answer may lack the latest delays. */
  doubt?: 'notUpdated' | 'waiting' | 'failed';
  retry: () => void;
}

/** Live data bears on a trip this near, and its plan is then good only briefly. */
const SOON: Seconds = 2 * HOUR;
const FRESH_IF_SOON: Seconds = 30;
const FRESH: Seconds = 5 * HOUR;

function waypointOf(placeId: string): Waypoint {
  const ref = parsePlaceId(placeId);
  if (ref?.kind !== 'point') return { placeId };
  return { location: { latLng: { latitude: String(ref.lat), longitude: String(ref.lng) } } };
}

/** The coming half minute: never a bus that has gone. It stands still while nobody is looking. */
function useNextHalfMinute(now: Instant): Instant {
  const next = Math.ceil(now / FRESH_IF_SOON) * FRESH_IF_SOON;
  const [held, setHeld] = useState(next);
  if (held !== next && !document.hidden) setHeld(next);
  return held;
}

/** Plans between two place ids, once both are known, and keeps the plan fresh. */
export function useRoutes(
  from: string | undefined,
  to: string | undefined,
  { when: given, isLast, timetableOnly }: Pick<Question, 'when' | 'isLast'> & Pick<RouteRequest, 'timetableOnly'>,
  options: TravelOptions,
): Plan {
  const { i18n } = useTranslation();
  const { regionCode } = useEdition();
  const now = useNow();
  const departsNow = useNextHalfMinute(now);
  const when: When = given ?? { kind: 'departure', time: departsNow };

  const trip: RouteRequest | undefined =
    from === undefined || to === undefined
      ? undefined
      : {
          origin: waypointOf(from),
          destination: waypointOf(to),
          transitPreferences: {
            transportTypes: TRAVEL_MODES.filter((mode) => !options.avoidedModes.includes(mode)),
            stepFree: options.stepFree,
            walkKmPerHour: options.walkKmPerHour ?? undefined,
            preferredWalkMeters: options.longestWalkMeters ?? undefined,
            routingPreference: options.preference ?? undefined,
          },
          lastDeparture: isLast ? true : undefined,
          timetableOnly,
          languageCode: i18n.language,
          regionCode,
          multipleRoutes: true,
        };
  const request = trip ? { ...trip, [`${when.kind}Time`]: toIso(when.time) } : skipToken;
  const isFromPack = packTroubleOf(api.endpoints.routes.useQueryState(given ? request : skipToken).currentData);
  const isSoon = !timetableOnly && Math.abs(when.time - now) < SOON;
  const leavingNow = api.useRoutesNowQuery(given ? skipToken : request);
  const timed = api.useRoutesQuery(given ? request : skipToken, {
    refetchOnMountOrArgChange: isSoon ? FRESH_IF_SOON : FRESH,
    pollingInterval: isSoon || (isFromPack && !timetableOnly) ? FRESH_IF_SOON * 1000 : 0,
    skipPollingIfUnfocused: true,
  });
  const { currentData, fulfilledTimeStamp, error, isFetching, refetch } = given ? timed : leavingNow;

  // As "now" moves on, an answer keeps the time that it was asked for until the next one is in.
  const [last, setLast] = useState<{ data: Routes; at?: number; answer: Plan['answer'] }>();
  if (currentData && (last?.data !== currentData || last.at !== fulfilledTimeStamp)) {
    setLast({ data: currentData, at: fulfilledTimeStamp, answer: { ...currentData, when } });
  }
  const question = trip ? JSON.stringify([trip, given]) : '';
  useEffect(() => {
    if (question !== '') track('directionsApiReq');
  }, [question]);

  const code =
    error && 'data' in error ? (error.data as Partial<ErrorBody> | null | undefined)?.error?.code : undefined;
  return {
    answer: currentData && last?.answer,
    refusal: trip && REFUSALS.find((refusal) => refusal === code),
    hasFailed: trip !== undefined && error !== undefined && !isFetching,
    doubt: error ? 'notUpdated' : packTroubleOf(currentData),
    retry: () => void refetch(),
  };
}
