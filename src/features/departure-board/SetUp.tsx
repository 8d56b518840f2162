import { MapPin, Plus, X } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { api } from '#store/api/index';
import { areSamePlace } from '#transit/catalog/same-place';
import { indexStops, type FoundStop } from '#transit/search/stops';
import { LOCALES } from '../../i18n';
import { useEdition } from '../../platform/edition';
import { useCatalog } from '../../platform/useCatalog';
import { ActionBar } from '../../ui/ActionBar';
import { Button, ButtonLink, IconButton } from '../../ui/controls';
import { LoadFailure } from '../../ui/feedback';
import { Field, SelectField } from '../../ui/Field';
import { CardList, Narrow, Prose, Section, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { ButtonRow, TextRow } from '../../ui/rows';
import { SearchField, stepWithArrows } from '../../ui/SearchField';
import { shareLink } from '../../ui/share';
import { themeNamed } from '../../ui/themes';
import { useQueryField } from '../../ui/useQueryField';
import { DRAFT_STOPS, LIMITS, listIn, readOptions, withStopsAs, type Parameter } from './address';
import styles from './departure-board.module.css';
import { useRefusal } from './useRefusal';

const MOST_RESULTS = 8;

export function SetUp(): ReactNode {
  const { t } = useTranslation();
  const { languages } = useEdition();
  const ruleOf = useRefusal();
  const { params, change } = useQueryField();
  usePageTitle(t('stop.departureBoard'), t('departureBoard.about'));
  const codes = [...new Set(listIn(params.get(DRAFT_STOPS)))];
  const query = withStopsAs('sc', params);
  const { refused, locale } = readOptions(new URLSearchParams(query), languages);
  const path = `${PAGES.departureBoard}?${query}`;
  const bound = (name: string): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: params.get(name) ?? '',
    onChange: ({ target }) => change({ [name]: target.value }),
  });
  const problem = (name: Parameter): string | undefined => (refused.includes(name) ? ruleOf(name) : undefined);
  const namedTheme = themeNamed(params.get('theme'));

  return (
    <Narrow>
      <ActionBar title={t('stop.departureBoard')} subtitle={t('departureBoard.about')} before={<BackButton />} />
      <Section title={t('departureBoard.stops')}>
        <StopChooser codes={codes} onChange={(chosen) => change({ [DRAFT_STOPS]: chosen.join() })} />
      </Section>
      <Section title={t('departureBoard.options')}>
        <Prose>
          <Field label={t('departureBoard.title')} problem={problem('title')} {...bound('title')} />
          <Field label={t('departureBoard.lines')} hint={t('departureBoard.linesHint')} {...bound('lines')} />
          <Field
            label={t('departureBoard.walkLabel')}
            hint={t('departureBoard.walkHint')}
            problem={problem('walk')}
            {...bound('walk')}
          />
          <SelectField label={t('settings.language')} {...bound('lang')} value={locale ?? params.get('lang') ?? ''}>
            <option value="">{t('departureBoard.asDevice')}</option>
            {refused.includes('lang') && <option>{params.get('lang')}</option>}
            {languages.map((one) => (
              <option key={one} value={one} lang={one}>
                {LOCALES.get(one)?.name}
              </option>
            ))}
          </SelectField>
          <SelectField label={t('settings.theme')} {...bound('theme')}>
            <option value="">{t('departureBoard.asDevice')}</option>
            <option value="light">{t('departureBoard.light')}</option>
            <option value="dark">{t('departureBoard.dark')}</option>
            {(namedTheme ?? refused.includes('theme')) && <option>{params.get('theme')}</option>}
          </SelectField>
        </Prose>
      </Section>
      <Section title={t('departureBoard.address')}>
        <Prose>
          {refused.length > 0 ? (
            refused.map((name) => <p key={name}>{ruleOf(name)}</p>)
          ) : (
            <>
              <p className={styles.address}>{location.origin + path}</p>
              <div className={styles.buttons}>
                <ButtonLink emphasis="primary" to={path}>
                  {t('departureBoard.open')}
                </ButtonLink>
                <Button onClick={() => void shareLink(t('stop.departureBoard'), path)}>{t('common.share')}</Button>
              </div>
            </>
          )}
        </Prose>
      </Section>
    </Narrow>
  );
}

function StopChooser({ codes, onChange }: { codes: string[]; onChange: (codes: string[]) => void }): ReactNode {
  const { t } = useTranslation();
  const catalog = useCatalog();
  const { stops: records, complexes = [] } = api.useStopListQuery(undefined).data ?? {};
  const index = useMemo(() => records && indexStops(records), [records]);
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLDivElement>(null);
  const found = typed.trim() ? index?.search(typed, MOST_RESULTS) : undefined;
  // A search joins the stations of one name, and each has a board of its own.
  const offered = [...new Set(found?.flatMap((stop) => [stop, ...samePlaceAs(stop)].map((one) => one.stopCode)))]
    .filter((code) => !codes.includes(code))
    .flatMap((code) => catalog.stops?.byCode.get(code) ?? []);

  function samePlaceAs(stop: FoundStop): FoundStop[] {
    const complex = complexes.find((members) => members.includes(stop.stopCode)) ?? [];
    const stops = [...(catalog.stops?.byCode.values() ?? [])];
    return stops.filter((other) => areSamePlace(stop, other) || complex.includes(other.stopCode));
  }

  function detailOf({ postedCode, lineCodes, towards }: FoundStop): string {
    const lines = lineCodes.flatMap((code) => catalog.lines.get(code) ?? []);
    return [
      t('common.stopNumber', { code: postedCode }),
      ...new Set(lines.map((line) => line.operator)),
      lines.map((line) => line.lineNumber).join(', '),
      towards.length > 0 && t('search.towards', { destinations: towards.join(', ') }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function add(stopCode: string): void {
    onChange([...codes, stopCode]);
    setTyped('');
    field.current?.querySelector('input')?.focus();
  }

  return (
    <Stack>
      {codes.length > 0 && (
        <CardList>
          {codes.map((code) => {
            const stop = catalog.stops?.byCode.get(code);
            const name = stop?.name ?? t('common.stopNumber', { code });
            return (
              <TextRow key={code} icon={MapPin} label={name} detail={stop && detailOf(stop)}>
                <IconButton
                  icon={X}
                  label={t('departureBoard.remove', { name })}
                  onClick={() => onChange(codes.filter((other) => other !== code))}
                />
              </TextRow>
            );
          })}
        </CardList>
      )}
      {codes.length < LIMITS.stops && (
        <div ref={field} className={styles.chooser} onKeyDown={stepWithArrows}>
          <SearchField
            label={t('departureBoard.add')}
            placeholder={t('departureBoard.add')}
            value={typed}
            onType={setTyped}
          />
          {offered.length > 0 && (
            <CardList>
              {offered.map((stop) => (
                <ButtonRow
                  key={stop.stopCode}
                  icon={Plus}
                  label={stop.name}
                  detail={detailOf(stop)}
                  onClick={() => add(stop.stopCode)}
                />
              ))}
            </CardList>
          )}
          {found?.length === 0 && <p role="status">{t('search.noResults', { query: typed })}</p>}
        </div>
      )}
      {!records && catalog.hasFailed && <LoadFailure text={t('search.error')} onRetry={catalog.retry} />}
    </Stack>
  );
}
