import type { TFunction } from 'i18next';
import type { TripEnd } from '#contracts/stored';

export const endName = (t: TFunction, end: TripEnd): string =>
  end === 'here' ? t('map.myLocation') : end.role ? t(`commute.${end.role}`) : end.mainText;

/** It reads the same whichever way the trip is shown. */
export const suggestedName = (t: TFunction, from: TripEnd, to: TripEnd): string =>
  from === 'here' ? endName(t, to) : `${endName(t, from)} – ${endName(t, to)}`;
