import { CircleAlert, Crown } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { pathOf, settingsPaths } from '#contracts/pages';
import { selectUser } from '#store/account/slice';
import { useAppSelector } from '#store/hooks';
import { track } from '../../platform/analytics';
import { useEdition } from '../../platform/edition';
import { runningFlows } from '../../platform/flows/registry';
import { ActionBar } from '../../ui/ActionBar';
import { ContactModal } from '../../ui/ContactModal';
import { Button, ButtonLink } from '../../ui/controls';
import { Message, Skeleton } from '../../ui/feedback';
import { Card, Narrow, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { useEntitlement, usePurchase } from './hooks';
import styles from './premium.module.css';

/** A signed-in rider's page waits for their entitlement, unless an earlier answer is kept. */
export function PremiumFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const user = useAppSelector(selectUser);
  const { entitlement } = useEntitlement();
  const [snapshot, send] = usePurchase();
  usePageTitle(title);
  useEffect(() => {
    send({ type: 'REFRESH' });
    return () => send({ type: 'DISMISS' });
  }, [send]);
  const hasFailed = snapshot.matches({ signedIn: { entitlement: 'unreadable' } });
  return (
    <Narrow>
      <ActionBar title={title} before={<BackButton parent={settingsPaths.settings[0]} />} />
      <Stack>
        {!user || entitlement ? children : hasFailed ? <Unreadable /> : <Skeleton rows={3} rowHeight={4} />}
      </Stack>
    </Narrow>
  );
}

function Unreadable(): ReactNode {
  const { t } = useTranslation();
  const [, send] = usePurchase();
  const { contactEmail: email } = useEdition().site;
  const [isContacting, setIsContacting] = useState(false);
  function signOut(): void {
    track('entitlement:logout');
    runningFlows().auth.send({ type: 'SIGN_OUT' });
  }
  return (
    <Message
      icon={CircleAlert}
      text={t('premium.errorTitle')}
      hint={t(email === undefined ? 'common.error' : 'premium.errorText')}
    >
      <div className={styles.buttons}>
        <Button emphasis="primary" onClick={() => send({ type: 'REFRESH' })}>
          {t('common.retry')}
        </Button>
        <ButtonLink to={settingsPaths.account[0]} onClick={signOut}>
          {t('account.signOut')}
        </ButtonLink>
        {email !== undefined && <Button onClick={() => setIsContacting(true)}>{t('premium.contact')}</Button>}
      </div>
      {isContacting && email !== undefined && <ContactModal email={email} onClose={() => setIsContacting(false)} />}
    </Message>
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
