import { GraduationCap, Hospital, Landmark, Luggage, MapPin, Building2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Place } from '#contracts/edition';
import { mapPath } from '#contracts/pages';
import { CardList } from '../../ui/layout';
import { ButtonRow, LinkRow } from '../../ui/rows';
import styles from './rows.module.css';

const PLACE_ICONS: Partial<Record<string, LucideIcon>> = {
  landmark: Landmark,
  hospital: Hospital,
  campus: GraduationCap,
  neighbourhood: Building2,
  district: Building2,
  village: Building2,
  town: Building2,
  city: Building2,
  terminal: Luggage,
};

/** Without it, a row leads to the place on the map. */
export type OnPick = ((place: Place) => void) | undefined;

/** As wide as a stop's, so that the names of a mixed list line up. */
export function Disc({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return (
    <span className={styles.disc}>
      <Icon size={20} />
    </span>
  );
}

interface PlaceRowProps {
  place: Place;
  /** Of the edition's list or of the street map. */
  kind?: string;
  /** What the row says under the name, if not the place's own second line. */
  detail?: string;
  onPick?: OnPick;
}

export function PlaceRow({ place, kind = '', detail = place.secondaryText, onPick }: PlaceRowProps): ReactNode {
  const face = {
    emblem: <Disc icon={PLACE_ICONS[kind] ?? MapPin} />,
    label: place.mainText,
    detail: detail || undefined,
  };
  if (onPick) return <ButtonRow {...face} onClick={() => onPick(place)} />;
  return <LinkRow {...face} to={mapPath({ p: place.placeId })} />;
}

export function PlaceRows({ places, onPick }: { places: readonly Place[]; onPick?: OnPick }): ReactNode {
  return (
    <CardList>
      {places.map((place) => (
        <PlaceRow key={place.placeId} place={place} onPick={onPick} />
      ))}
    </CardList>
  );
}
