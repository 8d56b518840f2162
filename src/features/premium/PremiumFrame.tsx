import { Crown } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { pathOf, settingsPaths } from '#contracts/pages';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink } from '../../ui/controls';
import { Card, Narrow, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { usePurchase } from './hooks';
import styles from './premium.module.css';
import { WithEntitlement } from './WithEntitlement';

export function PremiumFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [, send] = usePurchase();
  usePageTitle(title);
  useEffect(() => () => send({ type: 'DISMISS' }), [send]);
  return (
    <Narrow>
      <ActionBar title={title} before={<BackButton parent={settingsPaths.settings[0]} />} />
      <Stack>
        <WithEntitlement>{children}</WithEntitlement>
      </Stack>
    </Narrow>
  );
}

export function Hero({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Card className={styles.hero}>
      <Crown size={30} />
      <h2>{title}</h2>
      {children}
    </Card>
  );
}

export function SignInFirst(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    <>
      <p>{t('premium.signInFirst')}</p>
      <ButtonLink emphasis="primary" to={pathOf(settingsPaths.account[0], {}, { postLoginRedirectUrl: pathname })}>
        {t('account.signIn')}
      </ButtonLink>
    </>
  );
}
