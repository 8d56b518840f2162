import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Premium } from '#contracts/entitlement-rule';
import { localDay } from '#transit/time/zone';
import { formatDay } from '../../i18n/format';
import { useEdition } from '../../platform/edition';
import { useEntitlement } from './hooks';
import { Hero } from './PremiumFrame';

export function Standing({ premium }: { premium: Premium }): ReactNode {
  const { t, i18n } = useTranslation();
  const { timeZone } = useEdition();
  const state = useEntitlement().entitlement?.subscription?.state;
  function term(): string {
    if (premium.duration === 'FOREVER') return t('premium.forever');
    const date = formatDay(localDay(new Date(premium.endDate).getTime() / 1000, timeZone), i18n.language, 'year');
    if (premium.source !== 'subscription') return t('premium.until', { date });
    return t(
      state === 'ACTIVE' ? 'premium.renews' : state === 'IN_GRACE_PERIOD' ? 'premium.inGrace' : 'premium.until',
      { date },
    );
  }
  return (
    <Hero title={t('premium.youAre')}>
      <p>{term()}</p>
    </Hero>
  );
}
