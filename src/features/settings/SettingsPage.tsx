import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { localeSelected, selectLocale } from '#store/preferences';
import { localeAmong, LOCALES } from '../../i18n';
import { useEdition } from '../../platform/edition';
import { Credits } from '../../ui/Credits';
import { Card, CardList, Columns, PageHeader, Section } from '../../ui/layout';
import { usePageTitle } from '../../ui/navigation';
import styles from './SettingsPage.module.css';

export function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('shell.settings'));
  return (
    <>
      <PageHeader title={t('shell.settings')} />
      <Columns main={<Language />} side={<About />} />
    </>
  );
}

function Language(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const { languages } = useEdition();
  const current = localeAmong(languages, useAppSelector(selectLocale));
  return (
    <Section title={t('settings.language')}>
      <CardList>
        {languages.map((locale) => (
          <li key={locale}>
            <label className={styles.choice} lang={locale}>
              <input
                type="radio"
                name="locale"
                checked={locale === current}
                onChange={() => dispatch(localeSelected(locale))}
              />
              {LOCALES.get(locale)?.name}
            </label>
          </li>
        ))}
      </CardList>
    </Section>
  );
}

function About(): ReactNode {
  const { t } = useTranslation();
  const { isDemo, credits, version } = useEdition();
  return (
    <Section title={t('settings.about')}>
      <Card className={styles.about}>
        <p>{t('settings.unofficial')}</p>
        {isDemo && <p>{t('stop.sourcesDemo')}</p>}
        <Credits credits={credits} />
        <p className={styles.version}>{t('settings.version', { version })}</p>
      </Card>
    </Section>
  );
}
