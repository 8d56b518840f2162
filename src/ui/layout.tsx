import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './layout.module.css';

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  before?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, subtitle, before, actions }: PageHeaderProps): ReactNode {
  return (
    <header className={styles.header}>
      {before}
      <div className={styles.titles}>
        <h1 tabIndex={-1}>{title}</h1>
        {subtitle !== undefined && <p>{subtitle}</p>}
      </div>
      <div className={styles.actions}>{actions}</div>
    </header>
  );
}

export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <section className={styles.section} aria-labelledby={id}>
      <div className={styles.sectionHead}>
        <h2 id={id}>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Card({ className = '', ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={`${styles.card} ${className}`} {...props} />;
}

export function CardList(props: ComponentProps<'ul'>): ReactNode {
  return <ul className={styles.list} {...props} />;
}

/** Side by side on a wide screen, and one under the other on a phone. */
export function Columns({ main, side }: { main: ReactNode; side?: ReactNode }): ReactNode {
  return (
    <div className={styles.columns}>
      <div>{main}</div>
      <div>{side}</div>
    </div>
  );
}
