import { useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

interface TabsProps {
  label: string;
  tabs: readonly string[];
  chosen: number;
  onChoose: (index: number) => void;
  children: ReactNode;
}

export function Tabs({ label, tabs, chosen, onChoose, children }: TabsProps): ReactNode {
  const id = useId();

  function onKeyDown({ key, currentTarget }: KeyboardEvent, index: number): void {
    const targets: Partial<Record<string, number>> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    if (targets[key] === undefined) return;
    const next = (targets[key] + tabs.length) % tabs.length;
    currentTarget.parentElement?.querySelectorAll('button')[next].focus();
    onChoose(next);
  }

  return (
    <div>
      <div className={styles.tabs} role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={index}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChoose(index)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {tab}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
