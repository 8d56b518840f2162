import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/controls';
import { FavouriteDialog } from './dialog';
import type { FavouriteStep } from './FavouriteDialog';
import styles from './favourites.module.css';
import type { Saveable } from './saveable';
import { useAlias } from './useAlias';

/** Saves or removes a stop, line or place: `<FavouriteStar target={saveablePlace(place)} />`. */
export function FavouriteStar({ target }: { target: Saveable }): ReactNode {
  const { t } = useTranslation();
  const isSaved = useAlias(target) !== undefined;
  const [step, setStep] = useState<FavouriteStep>();
  if (!isSaved && !target.item) return null;
  const next = isSaved ? 'remove' : 'save';
  return (
    <>
      <IconButton
        icon={Star}
        label={t(`${target.list}.${next}`)}
        iconClassName={isSaved ? styles.saved : undefined}
        onClick={() => setStep(next)}
      />
      {step && <FavouriteDialog target={target} step={step} onClose={() => setStep(undefined)} />}
    </>
  );
}
