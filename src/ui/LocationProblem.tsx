import { LocateOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { locate, type LocationProblem as Problem } from '../platform/location';
import { Button } from './controls';
import { Message } from './feedback';

export function LocationProblem({ problem }: { problem: Problem }): ReactNode {
  const { t } = useTranslation();
  return (
    <Message icon={LocateOff} text={t(`location.${problem}`)} hint={t(`location.${problem}Hint`)}>
      <Button onClick={() => void locate()}>{t('common.retry')}</Button>
    </Message>
  );
}
