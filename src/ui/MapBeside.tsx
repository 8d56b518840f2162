import type { ReactNode } from 'react';
import { useMediaQuery } from '../platform/media';
import styles from './layout.module.css';

export const useIsWide = (): boolean => useMediaQuery('(min-width: 56rem)');

/** A page with a map beside it on a wide screen. A phone never renders the map, and so never loads it. */
export function MapBeside({ map, children }: { map?: ReactNode; children: ReactNode }): ReactNode {
  const isWide = useIsWide();
  return (
    <div className={styles.mapBeside}>
      <div>{children}</div>
      <div className={styles.map}>{isWide && map}</div>
    </div>
  );
}
