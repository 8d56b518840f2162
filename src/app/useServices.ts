import { useEffect, useState, type ReactNode } from 'react';
import { useAppStore } from '#store/hooks';
import { hostOf } from '../platform/bridge';
import { useEdition } from '../platform/edition';

let started: Promise<ReactNode> | undefined;

/** The wrapper, ads and telemetry. A website that has none of them fetches none of their code. */
export function useServices(): ReactNode {
  const [store, edition] = [useAppStore(), useEdition()];
  const [foot, setFoot] = useState<ReactNode>();
  useEffect(() => {
    const { adsense, privateAds, analytics, errorReportingDsn } = edition.site;
    if (!(adsense ?? privateAds ?? analytics ?? errorReportingDsn) && hostOf(store.getState().client).client === 'web')
      return;
    started ??= import('./extras').then(({ startServices }) => startServices(store, edition));
    started.then(setFoot, () => undefined);
  }, [store, edition]);
  return foot;
}
