import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Alert } from '#contracts/alerts';
import { useNow } from '../../platform/time';
import { concerns, earnsMark, type AlertsAbout } from './about';
import styles from './alerts.module.css';
import { SEVERITY_ICONS } from './severity';
import { useKnownAlerts } from './useAlerts';

export function AlertMark({ about }: { about: AlertsAbout }): ReactNode {
  const alerts = useKnownAlerts()?.alerts.filter((alert) => concerns(alert, about)) ?? [];
  // Only the few rows that have an alert follow the clock.
  return alerts.length > 0 && <TimedMark alerts={alerts} about={about} />;
}

function TimedMark({ alerts, about }: { alerts: Alert[]; about: AlertsAbout }): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  const gravest = alerts.find((alert) => earnsMark(alert, about, now));
  if (!gravest) return null;
  const { severity, effect } = gravest;
  const Icon = SEVERITY_ICONS[severity];
  const label = effect === 'other' ? t('alerts.marked') : t('alerts.markedAs', { effect: t(`alertEffects.${effect}`) });
  return (
    <span className={styles.mark} data-severity={severity} role="img" aria-label={label}>
      <Icon size={14} strokeWidth={2.4} />
    </span>
  );
}
