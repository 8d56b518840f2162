import { MapPin, Search, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { PAGES, settingsPaths } from '#contracts/pages';
import styles from './Navigation.module.css';

/** Each links to the first of its pages. */
const SECTIONS = [
  { label: 'shell.home', icon: MapPin, pages: [PAGES.home, PAGES.stop] },
  { label: 'shell.search', icon: Search, pages: [PAGES.search] },
  { label: 'shell.settings', icon: Settings, pages: settingsPaths.settings },
] as const;

/** A bar at the bottom of a phone, and at the side of a wide screen. */
export function Navigation({ showsOnPhones }: { showsOnPhones: boolean }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  return (
    <nav className={showsOnPhones ? styles.bar : styles.wideOnly} aria-label={t('shell.navigation')}>
      <p className={styles.brand}>
        <img src="/icon.svg" alt="" width={32} height={32} />
        Ya Llega
      </p>
      {SECTIONS.map(({ label, icon: Icon, pages }) => (
        <Link
          key={label}
          className={styles.item}
          to={pages[0]}
          aria-current={pages.some((page) => matchPath(page, pathname)) || undefined}
        >
          <Icon size={22} />
          {t(label)}
        </Link>
      ))}
    </nav>
  );
}
