import type { AdConsent } from '#contracts/bridge';
import type { SimulatedHost } from './host';
import { remembered, show } from './screen';

export function simulateAds(host: SimulatedHost): void {
  const choice = remembered<boolean | null>('adConsent', null);
  const consent = (): AdConsent => ({ canRequestAds: choice.get() === true, isPrivacyOptionsRequired: true });

  function announce(): null {
    host.emit('consentChanged', consent());
    return null;
  }

  function ask(): null {
    const answer = (isAccepted: boolean): void => {
      choice.set(isAccepted);
      show({ sheet: undefined });
      announce();
    };
    show({ sheet: { kind: 'consent', answer } });
    return null;
  }

  function showFullscreen(): { isShown: boolean } {
    show({ sheet: { kind: 'fullscreenAd', answer: () => show({ sheet: undefined }) } });
    return { isShown: true };
  }

  const banner = (hasBanner: boolean) => (): null => {
    show({ hasBanner });
    return null;
  };

  host.handle({
    initAdmobWithConsents: () => (choice.get() === null ? ask() : announce()),
    initAdmobWithoutConsents: announce,
    getConsentInformation: consent,
    showUMPPrivacyOptionsForm: ask,
    resetUMPConsentInformation() {
      choice.set(null);
      return announce();
    },
    showInterstitialAd: showFullscreen,
    showAppOpenAd: showFullscreen,
    enableBottomAd: banner(true),
    disableBottomAd: banner(false),
  });
}
