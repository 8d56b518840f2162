import { useEffect, useEffectEvent, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Place } from '#contracts/edition';
import { placeOfStop } from '#transit/catalog/place-ids';
import type { Results } from '#transit/search/everything';
import type { FoundStop } from '#transit/catalog/found-stop';
import { Section } from '../../ui/layout';
import { WithAddresses } from './AddressSection';
import { Outcome } from './Outcome';
import styles from './PlacePicker.module.css';
import { PlaceShortcuts, type ShortcutProps } from './PlaceShortcuts';
import { PlaceRows } from './rows';
import { SearchField, stepWithArrows } from '../../ui/SearchField';
import { useModeName } from '../../ui/useModeName';
import { useAddresses } from './useAddresses';
import { useSearchIndex } from './useSearchIndex';

export interface PlacePickerProps extends ShortcutProps {
  /** Names the field. */
  label: string;
  /** The choices open over what is below the field, and only while it is in use. */
  isDropdown?: boolean;
}

const MOST_OF_A_KIND = 6;

/** A field, and under it the places to choose from. It has no frame: put it in a page or a `Modal`. */
export function PlacePicker({ label, isDropdown = false, ...choosing }: PlacePickerProps): ReactNode {
  const { t } = useTranslation();
  const root = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const [isOpen, setIsOpen] = useState(!isDropdown);
  const query = typed.trim();
  const index = useSearchIndex(isOpen);
  const results = useMemo(() => index?.search(query, MOST_OF_A_KIND), [index, query]);
  const addresses = useAddresses(query, results);
  const [submitted, setSubmitted] = useState<string>();

  useEffect(() => {
    if (!isDropdown) return;
    const closeFromOutside = ({ target }: Event): void => {
      if (!root.current?.contains(target as Node)) setIsOpen(false);
    };
    const stop = new AbortController();
    for (const event of ['pointerdown', 'focusin']) addEventListener(event, closeFromOutside, { signal: stop.signal });
    return () => stop.abort();
  }, [isDropdown]);

  function onPick(place: Place): void {
    if (isDropdown) {
      setTyped('');
      setIsOpen(false);
    }
    choosing.onPick(place);
  }

  const own = results ? placesOf(results) : [];
  const first = (addresses.goFirst ? [...addresses.places, ...own] : [...own, ...addresses.places]).at(0);
  // Enter on an address waits for it, instead of taking a stop with a name like it.
  const isFirstKnown = !addresses.isLoading || addresses.places.length > 0 || (own.length > 0 && !addresses.goFirst);
  const pickFirst = useEffectEvent(() => {
    setSubmitted(undefined);
    if (first) onPick(first);
  });
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- The key was pressed before the answer came.
    if (submitted === query && isFirstKnown) pickFirst();
  }, [submitted, query, isFirstKnown]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (!isDropdown || event.key !== 'Escape') return stepWithArrows(event);
    if (isOpen) event.stopPropagation();
    root.current?.querySelector('input')?.focus();
    setIsOpen(false);
  }

  return (
    <div ref={root} className={styles.picker} onKeyDown={onKeyDown}>
      <SearchField
        label={label}
        value={typed}
        placeholder={t('search.placePlaceholder')}
        autoFocus={!isDropdown}
        onFocus={() => setIsOpen(true)}
        onClick={() => setIsOpen(true)}
        onType={(text) => {
          setTyped(text);
          setSubmitted(undefined);
          if (text !== '') setIsOpen(true);
        }}
        onSubmit={() => setSubmitted(query)}
      />
      {isOpen && (
        <div className={isDropdown ? styles.dropdown : styles.choices}>
          {query === '' ? (
            <PlaceShortcuts {...choosing} onPick={onPick} />
          ) : (
            <>
              <Outcome query={query} count={results && own.length} addresses={addresses} />
              <WithAddresses addresses={addresses} count={results && own.length} onPick={onPick}>
                {results && <Matches results={results} onPick={onPick} />}
              </WithAddresses>
            </>
          )}
        </div>
      )}
    </div>
  );
}

const placesOf = ({ groups, stops, places }: Results): Place[] =>
  groups.flatMap((group) => ({ stops: stops.map(placeOfStop), places, lines: [] })[group]);

function Matches({ results, onPick }: { results: Results; onPick: (place: Place) => void }): ReactNode {
  const { t } = useTranslation();
  const modeName = useModeName();
  const describe = (stop: FoundStop): Place => {
    const { mode, postedCode, towards } = stop;
    const facts: string[] = [mode === 'bus' ? t('common.stopNumber', { code: postedCode }) : modeName(mode)];
    if (towards.length > 0) facts.push(t('search.towards', { destinations: towards.join(', ') }));
    return { ...placeOfStop(stop), secondaryText: facts.join(' · ') };
  };
  return results.groups
    .filter((group) => group !== 'lines')
    .map((group) => (
      <Section key={group} title={t(`search.${group}`)}>
        <PlaceRows places={group === 'stops' ? results.stops.map(describe) : results.places} onPick={onPick} />
      </Section>
    ));
}
