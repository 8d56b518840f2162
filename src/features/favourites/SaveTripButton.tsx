import { Bookmark, BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import type { TripEnd } from '#contracts/stored';
import { selectFavourites } from '#store/favourites/slice';
import { partOfDayAt } from '#store/favourites/trip-direction';
import { newTrip, placeWithRole, roleOf } from '#store/favourites/trips';
import { useAppSelector } from '#store/hooks';
import type { TravelOptions } from '#store/slices/planner';
import type { Instant } from '#transit/time/units';
import { useEdition } from '../../platform/edition';
import { IconButton } from '../../ui/controls';
import { FavouriteDialog } from './dialog';
import type { FavouriteStep } from './FavouriteDialog';
import { ROLES } from './home-and-work';
import { suggestedName } from './trip-names';
import { useCommit } from './useCommit';

interface SaveTripButtonProps {
  /** Undefined while an end is not known. */
  from: Place | 'here' | undefined;
  to: Place | 'here' | undefined;
  options: TravelOptions;
  /** When it was planned for. */
  time: Instant;
}

/** Saves a planned trip, gives the saved one these options, or removes it. */
export function SaveTripButton({ from: origin, to: destination, options, time }: SaveTripButtonProps): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useEdition();
  const commit = useCommit();
  const { tripFavs, placeFavs } = useAppSelector(selectFavourites);
  const [step, setStep] = useState<FavouriteStep>();
  if (!origin || !destination || origin === destination) return null;

  const [from, to] = [origin, destination].map((end): TripEnd => {
    if (end === 'here') return end;
    const { placeId, lat, lng } = end;
    const known = ROLES.map((role) => placeWithRole(tripFavs, role)).find((own) => own?.lat === lat && own.lng === lng);
    const mainText = placeFavs.find((own) => own.placeId === placeId)?.favName ?? end.mainText;
    return known ?? { placeId, mainText, lat, lng };
  });
  // Whoever plans tomorrow's way out in the evening still leaves home in the morning.
  const part = roleOf(from) === 'home' ? 'morning' : roleOf(to) === 'home' ? 'afternoon' : partOfDayAt(time, timeZone);
  const item = { ...newTrip(from, to, options, part), favName: suggestedName(t, from, to) };
  const saved = tripFavs.find(({ tripId }) => tripId === item.tripId);
  const differs = ([name, value]: [string, unknown]): boolean => String(saved?.options[name]) !== String(value);

  if (saved && Object.entries(item.options).some(differs)) {
    const update = (): void =>
      commit([{ list: 'tripFavs', type: 'add', item: { ...saved, options: item.options } }], t('tripFavs.saved'));
    return <IconButton icon={Bookmark} label={t('commute.saveOptions', { name: saved.favName })} onClick={update} />;
  }
  const next = saved ? 'remove' : 'save';
  return (
    <>
      <IconButton
        icon={saved ? BookmarkCheck : BookmarkPlus}
        label={t(`tripFavs.${next}`)}
        onClick={() => setStep(next)}
      />
      {step && (
        <FavouriteDialog
          target={{ list: 'tripFavs', id: item.tripId, item }}
          step={step}
          onClose={() => setStep(undefined)}
        />
      )}
    </>
  );
}
