import type { ReactNode } from 'react';
import { useIsWide } from '../../ui/MapBeside';
import styles from './ride.module.css';

/** The map's place in the page, where there is no room for it at the side. */
export function PhoneMap({ children }: { children: ReactNode }): ReactNode {
  return !useIsWide() && <div className={styles.map}>{children}</div>;
}
