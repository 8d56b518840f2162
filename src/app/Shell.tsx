import { FlaskConical, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useLocation, useMatches } from 'react-router-dom';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { selectStorageProblem, storageProblemDismissed } from '#store/storage-health';
import { useEdition } from '../platform/edition';
import { IconButton } from '../ui/controls';
import { Navigation } from './Navigation';
import styles from './Shell.module.css';
import { useChosenLocale } from './useChosenLocale';

/** A route's `handle`. */
export interface PageOptions {
  allowBottomNavbar?: boolean;
}

export function Shell(): ReactNode {
  const { t } = useTranslation();
  const { isDemo } = useEdition();
  const { pathname } = useLocation();
  const { allowBottomNavbar = true } = (useMatches().at(-1)?.handle ?? {}) as PageOptions;
  useChosenLocale();

  // A screen reader hears of a new page only if focus goes to it.
  const shownPath = useRef(pathname);
  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className={styles.shell}>
      <Navigation showsOnPhones={allowBottomNavbar} />
      <main className={styles.content}>
        {isDemo && (
          <p className={styles.demo}>
            <FlaskConical size={15} />
            {t('shell.demo')}
          </p>
        )}
        <StorageProblem />
        <div key={pathname} className={styles.page}>
          <Outlet />
        </div>
      </main>
      <ScrollRestoration />
    </div>
  );
}

function StorageProblem(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const problem = useAppSelector(selectStorageProblem);
  if (problem === null) return null;
  return (
    <div className={styles.problem} role="alert">
      {t(`storage.${problem}`)}
      <IconButton icon={X} label={t('common.close')} onClick={() => dispatch(storageProblemDismissed())} />
    </div>
  );
}
