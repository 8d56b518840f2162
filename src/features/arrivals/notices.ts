import { CalendarOff, CalendarX, Flag, Info, MoonStar, RadioOff, RefreshCwOff, WifiOff } from 'lucide-react';
import type { Board, Notice } from '#contracts/arrivals';
import { fromIso, fromIsoDate, MINUTE, type Instant } from '#transit/time/units';
import { localDay } from '#transit/time/zone';
import { formatClock, formatDay, formatList } from '../../i18n/format';
import type { NoticeProps } from '../../ui/feedback';
import type { Wording } from './wording';

export interface BoardNotice extends NoticeProps {
  /** Whether it can be the reason that a board has no rows. */
  explainsEmptiness?: boolean;
  /** Small print, which goes under the rows. */
  isFootnote?: boolean;
}

/** Why the board on screen may be out of date. */
export type Trouble = 'offline' | 'notUpdated' | 'offlinePack' | 'unreachablePack';

/** With its first departure this near, service is no longer said to have ended. */
const RESUMED = 30 * MINUTE;

/** All that must be said about a board, the most pressing first. */
export function noticesOf(board: Board, trouble: Trouble | undefined, wording: Wording): BoardNotice[] {
  const { t } = wording;
  // A board that could not be refreshed may outlast the night.
  const isOver = (notice: Notice): boolean =>
    notice.kind === 'noMoreService' &&
    notice.resumesAt !== undefined &&
    fromIso(notice.resumesAt) - wording.now < RESUMED &&
    board.arrivals.length > 0;
  const notices = board.notices.filter((notice) => !isOver(notice)).map((notice) => timetableNotice(notice, wording));
  if (trouble) {
    const text = t(`notices.${trouble}`, { time: formatClock(fromIso(board.currentTime), wording) });
    notices.unshift({ icon: trouble.startsWith('offline') ? WifiOff : RefreshCwOff, tone: 'warning', text });
  } else if (board.liveState === 'down') {
    notices.unshift({ icon: RadioOff, tone: 'warning', text: t('notices.liveDown') });
  }
  return notices;
}

/** "Se reanuda mañana a las 06:00." */
export function resumesText(at: Instant, wording: Wording): string {
  const { t, locale, timeZone, now } = wording;
  const day = localDay(at, timeZone);
  const ahead = day - localDay(now, timeZone);
  const when = ahead <= 0 ? 'resumesToday' : ahead === 1 ? 'resumesTomorrow' : 'resumes';
  return t(`notices.${when}`, { day: formatDay(day, locale, 'weekday'), time: formatClock(at, wording) });
}

function timetableNotice(notice: Notice, wording: Wording): BoardNotice {
  const { t, locale } = wording;
  const dayText = (date: string): string => formatDay(fromIsoDate(date), locale, 'weekday');
  switch (notice.kind) {
    case 'expired': {
      const day = formatDay(fromIsoDate(notice.lastDay), locale, 'year');
      return { icon: CalendarX, tone: 'warning', text: t('notices.expired', { day }) };
    }
    case 'holiday':
      return { icon: Info, tone: 'info', text: t('notices.holiday', { day: dayText(notice.day) }) };
    case 'unpublished': {
      const text = t('notices.unpublished', { day: dayText(notice.day) });
      return { icon: CalendarOff, tone: 'warning', text, explainsEmptiness: true };
    }
    case 'noMoreService': {
      const at = notice.resumesAt === undefined ? undefined : fromIso(notice.resumesAt);
      const text = at === undefined ? t('notices.noMoreService') : `${t('notices.ended')} ${resumesText(at, wording)}`;
      return { icon: MoonStar, tone: 'warning', text, explainsEmptiness: true };
    }
    case 'terminus':
    case 'dropOffOnly':
      return { icon: Flag, tone: 'info', text: t(`notices.${notice.kind}`), explainsEmptiness: true };
    case 'inferredDays':
      return {
        icon: MoonStar,
        tone: 'info',
        text: t('notices.inferredDays', { lines: formatList(notice.lineNumbers, locale) }),
        isFootnote: true,
      };
  }
}
