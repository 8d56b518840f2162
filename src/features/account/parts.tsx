import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { settingsPaths } from '#contracts/pages';
import { ActionBar } from '../../ui/ActionBar';
import { Card, Narrow, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import styles from './account.module.css';

export function AccountFrame({ title, children }: { title: string; children: ReactNode }): ReactNode {
  usePageTitle(title);
  return (
    <Narrow>
      <ActionBar title={title} before={<BackButton parent={settingsPaths.settings[0]} />} />
      <Stack>{children}</Stack>
    </Narrow>
  );
}

export function Hero({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card className={styles.hero}>
      <span className={styles.emblem}>
        <Icon size={28} />
      </span>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}

export function Alert({ text, id }: { text: string; id?: string }): ReactNode {
  return (
    <p id={id} className={styles.alert} role="alert">
      <CircleAlert size={17} />
      {text}
    </p>
  );
}
