import { Briefcase, CircleAlert, House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import { selectFavourites } from '#store/favourites/slice';
import { placeWithRole } from '#store/favourites/trips';
import { useAppSelector } from '#store/hooks';
import { selectTravelOptions } from '#store/slices/planner';
import { selectReminders } from '#store/slices/reminders';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/feedback';
import { Modal, ModalActions, ModalList } from '../../ui/Modal';
import { ButtonRow } from '../../ui/rows';
import { PlacePicker } from '../search';
import { homeAndWorkChanges, ROLES, type Role } from './home-and-work';
import { suggestedName } from './trip-names';
import { useCommit } from './useCommit';

const ICONS = { home: House, work: Briefcase };

export function HomeAndWorkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const commit = useCommit();
  const favourites = useAppSelector(selectFavourites);
  const options = useAppSelector(selectTravelOptions);
  const reminded = useAppSelector(selectReminders).map(({ tripId }) => tripId);
  const [chosen, setChosen] = useState(() => ({
    home: placeWithRole(favourites.tripFavs, 'home'),
    work: placeWithRole(favourites.tripFavs, 'work'),
  }));
  const [asked, setAsked] = useState<Role>();
  const { home, work } = chosen;
  const areSame = home !== undefined && home.lat === work?.lat && home.lng === work.lng;

  function save(): void {
    if (!home) return;
    const trip = work ? suggestedName(t, home, work) : suggestedName(t, 'here', home);
    const names = { home: t('commute.home'), work: t('commute.work'), trip };
    onClose();
    commit(homeAndWorkChanges(favourites, { home, work }, names, options, reminded), t('tripFavs.saved'));
  }

  if (asked) {
    const pick = ({ placeId, mainText, lat, lng }: Place): void => {
      setChosen({ ...chosen, [asked]: { placeId, mainText, lat, lng, role: asked } });
      setAsked(undefined);
    };
    return (
      <Modal key={asked} title={t(`commute.${asked}`)} onClose={() => setAsked(undefined)}>
        <PlacePicker label={t(`commute.${asked}`)} onPick={pick} />
      </Modal>
    );
  }
  return (
    <Modal title={t('commute.homeAndWork')} onClose={onClose}>
      <p>{t('commute.pitch')}</p>
      <ModalList>
        {ROLES.map((role) => (
          <ButtonRow
            key={role}
            icon={ICONS[role]}
            label={t(`commute.${role}`)}
            detail={chosen[role]?.mainText ?? t(`commute.${role}Prompt`)}
            onClick={() => setAsked(role)}
          />
        ))}
      </ModalList>
      {areSame && <Notice icon={CircleAlert} tone="warning" text={t('commute.samePlace')} />}
      <ModalActions>
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button emphasis="primary" disabled={!home || areSame} onClick={save}>
          {t('favourites.submit')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
