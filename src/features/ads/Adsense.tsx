import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SiteServices } from '#contracts/site-services';
import { watchAdConsent } from '../../platform/ads/tcf';
import { loadScript } from '../../platform/load-script';
import { AdFrame } from '../../ui/Dock';

type AdsenseProps = NonNullable<SiteServices['adsense']>;

const SCRIPT = 'https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js';

/** AdSense forbids refreshing or hiding a unit, so this one ignores the 40 s timer and typing. */
export function Adsense(props: AdsenseProps): ReactNode {
  const { consentScriptUrl, scriptUrl = SCRIPT, client } = props;
  const [isAllowed, setIsAllowed] = useState(false);
  const [isLoaded, setIsLoaded] = useState(false);
  useEffect(() => watchAdConsent(consentScriptUrl, setIsAllowed), [consentScriptUrl]);
  useEffect(() => {
    if (!isAllowed) return;
    // If it is blocked there is no ad, and no gap.
    loadScript(`${scriptUrl}?client=${encodeURIComponent(client)}`).then(
      () => setIsLoaded(true),
      () => undefined,
    );
  }, [isAllowed, scriptUrl, client]);
  return isAllowed && isLoaded && <Unit {...props} />;
}

function Unit({ client, slot, layoutKey }: AdsenseProps): ReactNode {
  const { t } = useTranslation();
  const hasAsked = useRef(false);
  useEffect(() => {
    if (hasAsked.current) return;
    hasAsked.current = true;
    try {
      ((globalThis as { adsbygoogle?: object[] }).adsbygoogle ??= []).push({});
    } catch {
      // It throws in a slot under 250 px wide, and that must not take the page down.
    }
  }, []);
  return (
    <AdFrame label={t('ads.label')}>
      <ins
        className="adsbygoogle"
        style={{ display: 'block', height: 80 }}
        data-ad-format="fluid"
        data-ad-client={client}
        data-ad-slot={slot}
        data-ad-layout-key={layoutKey}
      />
    </AdFrame>
  );
}
