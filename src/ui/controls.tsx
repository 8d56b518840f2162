import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './controls.module.css';

type Emphasis = 'primary' | 'secondary' | 'quiet';

export function Button({
  emphasis = 'secondary',
  ...props
}: ComponentProps<'button'> & { emphasis?: Emphasis }): ReactNode {
  return <button type="button" className={styles[emphasis]} {...props} />;
}

export function ButtonLink({
  emphasis = 'secondary',
  ...props
}: ComponentProps<typeof Link> & { emphasis?: Emphasis }): ReactNode {
  return <Link className={styles[emphasis]} {...props} />;
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  iconClassName?: string;
  disabled?: boolean;
  /** Looks disabled, but keeps the focus. */
  'aria-disabled'?: boolean;
}

export function IconButton({ icon: Icon, label, iconClassName, ...props }: IconButtonProps): ReactNode {
  return (
    <button type="button" className={styles.icon} aria-label={label} title={label} {...props}>
      <Icon size={22} className={iconClassName} />
    </button>
  );
}

export function IconLink({
  icon: Icon,
  label,
  ...props
}: ComponentProps<typeof Link> & { icon: LucideIcon; label: string }): ReactNode {
  return (
    <Link className={styles.icon} aria-label={label} title={label} {...props}>
      <Icon size={22} />
    </Link>
  );
}

/** Shared by the search page's field and the link to it, which must look like one thing. */
export const searchFieldClass: string = styles.searchField;
