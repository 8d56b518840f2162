import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './Chips.module.css';

export function Chips({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.chips}>{children}</div>;
}

/** With `aria-pressed` or `data-active` it is drawn as chosen. */
export function Chip({ icon: Icon, children, ...props }: ComponentProps<'button'> & { icon?: LucideIcon }): ReactNode {
  return (
    <button type="button" className={styles.chip} {...props}>
      {Icon && <Icon size={17} />}
      {children}
    </button>
  );
}

export function ChipLink({
  icon: Icon,
  children,
  ...props
}: ComponentProps<typeof Link> & { icon?: LucideIcon }): ReactNode {
  return (
    <Link className={styles.chip} {...props}>
      {Icon && <Icon size={17} />}
      {children}
    </Link>
  );
}
