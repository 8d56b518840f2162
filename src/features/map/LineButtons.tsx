import type { ReactNode } from 'react';
import { useCatalog } from '../../platform/useCatalog';
import { LineBadge } from '../../ui/LineBadge';
import styles from './InfoWindow.module.css';

interface LineButtonsProps {
  label: string;
  lineCodes: readonly string[];
  onPick: (lineCode: string) => void;
}

/** Some lines' badges, each of which draws its line. */
export function LineButtons({ label, lineCodes, onPick }: LineButtonsProps): ReactNode {
  const { lines } = useCatalog();
  if (lineCodes.length === 0) return null;
  return (
    <div className={styles.lines} role="group" aria-label={label}>
      <p aria-hidden>{label}</p>
      {[...lines.values()]
        .filter(({ lineCode }) => lineCodes.includes(lineCode))
        .map((line) => (
          <button
            key={line.lineCode}
            type="button"
            aria-label={`${line.lineNumber} ${line.name}`}
            title={line.name}
            onClick={() => onPick(line.lineCode)}
          >
            <LineBadge line={line} />
          </button>
        ))}
    </div>
  );
}
