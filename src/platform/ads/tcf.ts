import { loadScript } from '../load-script';

interface TcData {
  eventStatus?: string;
  gdprApplies?: boolean;
  purpose?: { consents?: Partial<Record<number, boolean>> };
  vendor?: { consents?: Partial<Record<number, boolean>> };
}

interface ConsentGlobals {
  __tcfapi?: (command: string, version: 2, callback: (data: TcData | null, isOk: boolean) => void) => void;
  googlefc?: { showRevocationMessage?: () => void };
}

const DEVICE_STORAGE = 1;
const GOOGLE = 755;
const READY_CHECK_MS = 250;
const platform = globalThis as ConsentGlobals;

/** Even ads that are not personalised need consent to store things on the device. */
export const allowsAdsense = ({ eventStatus, gdprApplies, purpose, vendor }: TcData): boolean =>
  gdprApplies === false ||
  (eventStatus !== 'cmpuishown' && purpose?.consents?.[DEVICE_STORAGE] === true && vendor?.consents?.[GOOGLE] === true);

/** Loads the consent platform, and passes on each of its decisions until the returned function is called. */
export function watchAdConsent(scriptUrl: string, hear: (isAllowed: boolean) => void): () => void {
  let isWatching = true;
  function listen(): void {
    if (!isWatching) return;
    // A platform's first script may only fetch the one that defines this.
    if (!platform.__tcfapi) setTimeout(listen, READY_CHECK_MS);
    else
      platform.__tcfapi(
        'addEventListener',
        2,
        (data, isOk) => isWatching && hear(isOk && data !== null && allowsAdsense(data)),
      );
  }
  loadScript(scriptUrl).then(listen, () => undefined);
  return () => void (isWatching = false);
}

/** TCF has no command for this. Google's platform has a call of its own, and most others share the second. */
export async function reopenAdConsent(scriptUrl: string): Promise<void> {
  await loadScript(scriptUrl);
  if (platform.googlefc?.showRevocationMessage) platform.googlefc.showRevocationMessage();
  else platform.__tcfapi?.('displayConsentUi', 2, () => undefined);
}
