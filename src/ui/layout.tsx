import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './layout.module.css';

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

/** A page of text or choices, which a wide screen should not stretch. */
export function Narrow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.narrow}>{children}</div>;
}

/** A card of paragraphs. */
export function Prose({ children }: { children: ReactNode }): ReactNode {
  return <Card className={styles.prose}>{children}</Card>;
}

/** Cards, one under another. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}
