import { useSyncExternalStore, type ReactNode } from 'react';
import styles from './layout.module.css';

const WIDE = '(min-width: 56rem)';

function onWidthChange(listener: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export const useIsWide = (): boolean =>
  useSyncExternalStore(
    onWidthChange,
    () => matchMedia(WIDE).matches,
    () => false,
  );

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
