import { LogIn } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { SignInMethods } from '#contracts/accounts';
import { PAGES } from '#contracts/pages';
import { holdCredential } from '../../platform/accounts/credential';
import { beginAttemptFor, goToGoogle } from '../../platform/accounts/sign-in';
import { useEdition } from '../../platform/edition';
import { Button } from '../../ui/controls';
import { AccountFrame, Hero } from './parts';
import { TestIdentityForm } from './TestIdentityForm';
import { WithMethods } from './WithMethods';

/** Starts a sign-in, for this browser or on behalf of a wrapper. */
export function GoogleSignInPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <AccountFrame title={t('account.signIn')}>
      <WithMethods>{(methods) => <Methods {...methods} />}</WithMethods>
    </AccountFrame>
  );
}

function Methods({ google, testIdentity }: SignInMethods): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { accounts } = useEdition();
  const [query] = useSearchParams();

  // In place of this page, or Back would only come here and leave again.
  useEffect(() => {
    if (!testIdentity) goToGoogle(accounts, beginAttemptFor(query), 'replace');
  }, [testIdentity, accounts, query]);

  function receive(idToken: string): void {
    holdCredential(idToken);
    void navigate(PAGES.googleCredential, { replace: true });
  }

  return (
    <>
      {google && (
        <Hero icon={LogIn} title={t('account.pitch')}>
          <Button emphasis="primary" onClick={() => goToGoogle(accounts, beginAttemptFor(query), 'assign')}>
            {t('account.google')}
          </Button>
        </Hero>
      )}
      {testIdentity && <TestIdentityForm nonce={() => beginAttemptFor(query).nonce} onToken={receive} />}
    </>
  );
}
