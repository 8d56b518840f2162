import { Bug, ChartColumn, FileText, Megaphone } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { settingsPaths } from '#contracts/pages';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { selectClient } from '#store/slices/client';
import { consentChosen } from '#store/slices/consent';
import { providersOf, type AdProviders } from '../../platform/ads/providers';
import { reopenAdConsent } from '../../platform/ads/tcf';
import { callHost, hasHost } from '../../platform/bridge';
import { useEdition } from '../../platform/edition';
import { purposesOf } from '../../platform/telemetry/rules';
import { ActionBar } from '../../ui/ActionBar';
import { CardList, Narrow, Prose, Section, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { notify } from '../../ui/notify';
import { ButtonRow, LinkRow, SwitchRow } from '../../ui/rows';

const ICONS = { analytics: ChartColumn, errorReporting: Bug };

export function PrivacyPage(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const { site } = useEdition();
  const client = useAppSelector(selectClient);
  const consent = useAppSelector((state) => state.consent);
  const purposes = purposesOf(site, client);
  const providers = providersOf(site, client);
  const usesNobody = purposes.length === 0 && !providers.admob && !providers.adsense;
  usePageTitle(t('consent.title'));
  return (
    <Narrow>
      <ActionBar title={t('consent.title')} before={<BackButton parent={settingsPaths.settings[0]} />} />
      <Stack>
        <Prose>
          <p>{t(usesNobody ? 'consent.nothing' : 'consent.intro')}</p>
        </Prose>
        <CardList>
          {purposes.map((purpose) => (
            <SwitchRow
              key={purpose}
              icon={ICONS[purpose]}
              label={t(`consent.${purpose}`)}
              detail={t(`consent.${purpose}Hint`)}
              isOn={consent[purpose] === true}
              onChange={(isOn) => dispatch(consentChosen({ [purpose]: isOn }))}
            />
          ))}
          <AdChoices {...providers} />
          {site.privacyUrl !== undefined && (
            <LinkRow icon={FileText} label={t('settings.privacy')} to={site.privacyUrl} />
          )}
        </CardList>
      </Stack>
      <Section title={t('reminders.title')}>
        <Prose>
          <p>{t(hasHost() ? 'reminders.privacyInApp' : 'reminders.privacy')}</p>
          {!hasHost() && <p>{t('reminders.privacyEnd')}</p>}
        </Prose>
      </Section>
    </Narrow>
  );
}

function AdChoices({ admob, adsense }: AdProviders): ReactNode {
  const { t } = useTranslation();
  const [hasUmpForm, setHasUmpForm] = useState(false);
  useEffect(() => {
    if (admob)
      callHost('getConsentInformation', {}).then(
        (consent) => setHasUmpForm(consent.isPrivacyOptionsRequired),
        () => undefined,
      );
  }, [admob]);
  if (!adsense && !hasUmpForm) return null;
  const open = (): Promise<unknown> =>
    adsense ? reopenAdConsent(adsense.consentScriptUrl) : callHost('showUMPPrivacyOptionsForm', {});
  return (
    <ButtonRow
      icon={Megaphone}
      label={t('consent.ads')}
      onClick={() => void open().catch(() => notify(t('consent.formFailed'), 'error'))}
    />
  );
}
