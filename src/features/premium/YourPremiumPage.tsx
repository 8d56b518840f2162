import { CreditCard, History, Tags } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { supports } from '#contracts/bridge-features';
import { settingsPaths } from '#contracts/pages';
import { selectUser } from '#store/account/slice';
import { useAppSelector } from '#store/hooks';
import { useCatalogueQuery } from '#store/premium/api';
import { useHost } from '../../platform/bridge';
import { CardList } from '../../ui/layout';
import { ButtonRow, LinkRow } from '../../ui/rows';
import { useEntitlement, usePurchase } from './hooks';
import { OrderStatus } from './OrderStatus';
import { Hero, PremiumFrame, SignInFirst } from './PremiumFrame';
import { Standing } from './Standing';

const SUBSCRIPTIONS_AT: Partial<Record<string, string>> = {
  play: 'https://play.google.com/store/account/subscriptions',
  apple: 'https://apps.apple.com/account/subscriptions',
};

export function YourPremiumPage(): ReactNode {
  const { t } = useTranslation();
  const [user, host] = [useAppSelector(selectUser), useHost()];
  const { entitlement, premium } = useEntitlement();
  const [, send] = usePurchase();
  const clients = useCatalogueQuery(undefined).data?.clients;
  const manageUrl = SUBSCRIPTIONS_AT[entitlement?.subscription?.store ?? ''];
  const canRestore = user && supports(host, 'subscriptions') && clients?.some((client) => client === host.client);
  return (
    <PremiumFrame title={t('premium.yours')}>
      {premium ? (
        <Standing premium={premium} />
      ) : (
        <Hero title={t(user ? 'premium.youAreNot' : 'premium.pitch')}>
          {clients?.length === 0 && <p>{t('premium.unavailable')}</p>}
          {!user && <SignInFirst />}
        </Hero>
      )}
      <OrderStatus />
      <CardList>
        {premium?.duration !== 'FOREVER' && clients?.length !== 0 && (
          <LinkRow icon={Tags} label={t('premium.plans')} to={settingsPaths.premiumPlans[0]} />
        )}
        {manageUrl !== undefined && <LinkRow icon={CreditCard} label={t('premium.manage')} to={manageUrl} />}
        {canRestore && (
          <ButtonRow icon={History} label={t('premium.restore')} onClick={() => send({ type: 'RESTORE' })} />
        )}
      </CardList>
    </PremiumFrame>
  );
}
