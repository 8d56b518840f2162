import { SELECT_APPLICATION, type RelayAnswer, type RelayRequest } from '#contracts/card';
import type { Day } from '#transit/time/units';

/** Plays CRTM's part on the demo: one round with the card, then an invented pass and trips. */
export function askDemo({ session }: RelayRequest, today: Day): RelayAnswer {
  if (session === undefined) return { session: 'demo', commands: [SELECT_APPLICATION] };
  const titles = [
    { name: 'Abono 30 días', zones: 'A', trips: null, lastDay: today + 12, isExpired: false },
    { name: '10 viajes', zones: 'A', trips: 7, lastDay: null, isExpired: false },
  ];
  return { balance: { cardNumber: null, isBlocked: false, titles } };
}
