import { LogOut, Trash2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '#contracts/accounts';
import { selectAccount } from '#store/account/slice';
import { useAppSelector } from '#store/hooks';
import { ConfirmModal } from '../../ui/ConfirmModal';
import { Button } from '../../ui/controls';
import { Card, CardList } from '../../ui/layout';
import { ButtonRow } from '../../ui/rows';
import { WithEntitlement } from '../premium';
import styles from './account.module.css';
import { useAuth, useSync } from './hooks';
import { Alert } from './parts';
import { problemOf } from './problems';
import { SyncChoice } from './SyncChoice';
import { SyncStatus } from './SyncStatus';

export function SignedIn({ user }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const [[auth, send], [sync]] = [useAuth(), useSync()];
  // Uploads of the device's own favourites are not counted: those stay on the device until the cloud has them.
  const changes = useAppSelector(selectAccount).queue.filter((queued) => !queued.isFromDevice).length;
  const { problem } = auth.context;
  const answers = { onConfirm: () => send({ type: 'CONFIRM' }), onClose: () => send({ type: 'CANCEL' }) };

  return (
    <>
      <Profile user={user} />
      <WithEntitlement>
        {sync.matches({ running: { device: 'choosing' } }) ? <SyncChoice /> : <SyncStatus />}
        {problem !== null && <Alert text={t(`accountErrors.${problemOf(problem)}`)} />}
        {auth.can({ type: 'SIGN_IN_AGAIN' }) && (
          <Button emphasis="primary" onClick={() => send({ type: 'SIGN_IN_AGAIN' })}>
            {t('account.signInAgain')}
          </Button>
        )}
        <CardList>
          <ButtonRow icon={LogOut} label={t('account.signOut')} onClick={() => send({ type: 'SIGN_OUT' })} />
          <ButtonRow icon={Trash2} label={t('account.delete')} onClick={() => send({ type: 'DELETE_ACCOUNT' })} />
        </CardList>
      </WithEntitlement>

      {auth.matches({ signedIn: { rider: 'confirmingSignOut' } }) && (
        <ConfirmModal title={t('account.signOutTitle')} confirmLabel={t('account.signOut')} {...answers}>
          <p>{t('account.signOutText')}</p>
          {changes > 0 && <Alert text={t('account.signOutUnsent', { changes })} />}
        </ConfirmModal>
      )}
      {auth.matches({ signedIn: { rider: 'confirmingDeletion' } }) && (
        <ConfirmModal title={t('account.deleteTitle')} confirmLabel={t('account.deleteConfirm')} {...answers}>
          <p>{t('account.deleteText')}</p>
        </ConfirmModal>
      )}
    </>
  );
}

/** An initial stands for the photo, which would be a request to Google. */
function Profile({ user: { displayName, email, providerData } }: { user: User }): ReactNode {
  const { t } = useTranslation();
  const initial = Array.from(displayName ?? email ?? '').at(0);
  return (
    <Card className={styles.profile}>
      <span className={styles.emblem} aria-hidden>
        {initial?.toUpperCase() ?? <UserRound size={26} />}
      </span>
      <div>
        <h2>{displayName ?? email ?? t('account.title')}</h2>
        {displayName !== null && <p className={styles.small}>{email}</p>}
        {providerData.some(({ providerId }) => providerId === 'test') && (
          <p className={styles.tag}>{t('account.testTitle')}</p>
        )}
      </div>
    </Card>
  );
}
