import { Bell, Languages, Lightbulb, Palette, Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES, settingsPaths } from '#contracts/pages';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { preferencesChanged, selectPreferences } from '#store/slices/preferences';
import { localeAmong, LOCALES } from '../../i18n';
import { useEdition } from '../../platform/edition';
import { useIsLimitedWeb } from '../../platform/limited-web';
import { ActionBar } from '../../ui/ActionBar';
import { CardList, Columns, Section } from '../../ui/layout';
import { usePageTitle } from '../../ui/navigation';
import { ButtonRow, LinkRow, SwitchRow } from '../../ui/rows';
import { themeNamed } from '../../ui/themes';
import { AccountSection } from '../account';
import { AppSection, OtherApps } from './AppSection';
import { LanguageModal } from './language-dialog';
import { OfflineSection } from './OfflineSection';

export function SettingsPage(): ReactNode {
  const { t } = useTranslation();
  usePageTitle(t('shell.settings'));
  return (
    <>
      <ActionBar title={t('shell.settings')} />
      <Columns
        main={
          <>
            <AccountSection />
            <Preferences />
            <OfflineSection />
          </>
        }
        side={
          <>
            <AppSection />
            <OtherApps />
          </>
        }
      />
    </>
  );
}

function Preferences(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const isLimited = useIsLimitedWeb();
  const { selectedLocale, preferredThemeName, allowPopularStops } = useAppSelector(selectPreferences);
  const locale = localeAmong(useEdition().languages, selectedLocale);
  const theme = themeNamed(preferredThemeName);
  const [isChoosingLanguage, setIsChoosingLanguage] = useState(false);
  return (
    <Section title={t('settings.preferences')}>
      <CardList>
        <ButtonRow
          icon={Languages}
          label={t('settings.language')}
          detail={LOCALES.get(locale)?.name}
          onClick={() => setIsChoosingLanguage(true)}
        />
        <LinkRow
          icon={Palette}
          label={t('settings.theme')}
          detail={t(theme ? `themes.${theme}` : 'settings.followSystem')}
          to={settingsPaths.theme[0]}
        />
        {!isLimited && (
          <>
            <SwitchRow
              icon={Lightbulb}
              label={t('settings.suggestions')}
              detail={t('settings.suggestionsHint')}
              isOn={allowPopularStops}
              onChange={(isOn) => dispatch(preferencesChanged({ allowPopularStops: isOn }))}
            />
            <LinkRow
              icon={Star}
              label={t('favourites.title')}
              detail={t('settings.favouritesHint')}
              to={PAGES.favourites}
            />
            <LinkRow icon={Bell} label={t('reminders.title')} to={PAGES.reminders} />
          </>
        )}
      </CardList>
      {isChoosingLanguage && (
        <LanguageModal suggested={locale} place="settings" onClose={() => setIsChoosingLanguage(false)} />
      )}
    </Section>
  );
}
