import type { Arrival } from '#contracts/arrivals';
import type { BoardRow } from '#transit/arrivals/rows';
import { MINUTE } from '#transit/time/units';
import { formatList } from '../../i18n/format';
import { platformText, vehicleFacts } from '../../i18n/run';
import {
  clockOf,
  distanceText,
  dueOf,
  lastKnownAge,
  notableDelay,
  pickupText,
  serviceText,
  viaText,
  type Wording,
} from './wording';

function when(arrival: Arrival, wording: Wording): string {
  const { t } = wording;
  if (arrival.status === 'cancelled')
    return t(arrival.skipsStop ? 'spoken.skipsStop' : 'spoken.cancelled', { time: clockOf(arrival, wording) });
  const due = dueOf(arrival, wording);
  if (due.kind === 'clock') return t(due.isTomorrow ? 'spoken.tomorrowAt' : 'spoken.at', { time: due.time });
  return due.kind === 'now' ? t('spoken.now') : t('spoken.inMinutes', { count: due.minutes });
}

function basis(arrival: Arrival, { t, now }: Wording): string | undefined {
  const age = lastKnownAge(arrival, now);
  if (age !== undefined) return t('spoken.lastKnown', { count: Math.round(age / MINUTE) });
  if (arrival.status === 'cancelled') return undefined;
  return t(arrival.status === 'live' ? 'spoken.live' : arrival.approximate ? 'spoken.approximate' : 'spoken.scheduled');
}

/** A row as one sentence in full words, for screen readers. */
export function spokenRow(
  { arrivals: [first, ...following], isPinned }: BoardRow,
  wording: Wording,
  isBesideExpress?: boolean,
): string {
  const { t, locale } = wording;
  const delay = notableDelay(first);
  const { destination } = first;
  const later = following.map((arrival) =>
    arrival.isLast ? `${when(arrival, wording)} (${t('board.lastBrief')})` : when(arrival, wording),
  );
  return [
    t('spoken.row', { line: first.lineNumber, destination }),
    viaText(first, wording),
    serviceText(first, wording, isBesideExpress),
    isPinned ? t('spoken.pinned') : undefined,
    when(first, wording),
    first.isLast && t('board.lastBrief'),
    wording.isLocalTime ? t('run.localTime') : undefined,
    basis(first, wording),
    pickupText(first, wording),
    ...vehicleFacts(t, first),
    delay === 0 ? undefined : t(delay > 0 ? 'spoken.late' : 'spoken.early', { count: Math.abs(delay) }),
    distanceText(first, wording, 'long'),
    platformText(t, first, 'spoken'),
    later.length === 0 ? undefined : `${t('board.then')} ${formatList(later, locale)}`,
  ]
    .filter((part) => part !== undefined)
    .join(', ');
}
