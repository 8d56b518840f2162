import type { EditionConfig } from '#contracts/edition';
import { getOrAddRecent } from '../../collections';
import { MINUTE, type Instant, type Seconds } from '../../time/units';

export interface Texts {
  distance: (metres: number) => string;
  duration: (seconds: Seconds) => string;
  time: (instant: Instant) => string;
}

const FEET_PER_METRE = 3.28084;
const METRES_PER_MILE = 1609.344;
const DEFAULT_LANGUAGE = 'es';

const remembered = new Map<string, Texts>();

/** A walk is an estimate, so a short one is given in round tens. */
const inTens = (value: number): number => (value < 10 ? Math.round(value) : Math.round(value / 10) * 10);

export const wholeMinutes = (seconds: Seconds): number => Math.max(Math.sign(seconds), Math.round(seconds / MINUTE));

function knownLanguage(code: string): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(code).at(0) ?? DEFAULT_LANGUAGE;
  } catch {
    return DEFAULT_LANGUAGE;
  }
}

/** Distances, durations and clock times as a rider reads them. */
export const textsIn = (
  language: string,
  units: EditionConfig['units'],
  timeZone: string,
  hourCycle: EditionConfig['hourCycle'] = 'h23',
): Texts =>
  getOrAddRecent(remembered, 20, `${units} ${hourCycle} ${timeZone} ${language}`, () => {
    const locale = knownLanguage(language);
    const [metre, kilometre, foot, mile, hour, minute] = ['meter', 'kilometer', 'foot', 'mile', 'hour', 'minute'].map(
      (unit) => new Intl.NumberFormat(locale, { style: 'unit', unit, maximumFractionDigits: 1 }),
    );
    const clock = new Intl.DateTimeFormat(locale, {
      timeZone,
      hour: hourCycle === 'h23' ? '2-digit' : 'numeric',
      minute: '2-digit',
      hourCycle,
    });
    return {
      distance(metres) {
        const short = inTens(units === 'METRIC' ? metres : metres * FEET_PER_METRE);
        if (short < 1000) return (units === 'METRIC' ? metre : foot).format(short);
        return units === 'METRIC' ? kilometre.format(metres / 1000) : mile.format(metres / METRES_PER_MILE);
      },
      duration(seconds) {
        const minutes = wholeMinutes(seconds);
        if (minutes < 60) return minute.format(minutes);
        return hour.format(Math.floor(minutes / 60)) + (minutes % 60 === 0 ? '' : ` ${minute.format(minutes % 60)}`);
      },
      time: (instant) => clock.format(instant * 1000),
    };
  });
