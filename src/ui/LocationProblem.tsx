import { LocateOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { tellHost, useHost } from '../platform/bridge';
import { locate, type LocationProblem as Problem } from '../platform/location';
import { Button } from './controls';
import { Message } from './feedback';

export function LocationProblem({ problem }: { problem: Problem }): ReactNode {
  const { t } = useTranslation();
  const hasSettings = useHost().client !== 'web' && problem !== 'error';
  const screen = problem === 'denied' ? 'permission' : 'service';
  return (
    <Message icon={LocateOff} text={t(`location.${problem}`)} hint={t(`location.${problem}Hint`)}>
      {hasSettings && (
        <Button emphasis="primary" onClick={() => tellHost('openLocationSettings', { screen })}>
          {t('wrapper.openSettings')}
        </Button>
      )}
      <Button onClick={() => void locate()}>{t('common.retry')}</Button>
    </Message>
  );
}
