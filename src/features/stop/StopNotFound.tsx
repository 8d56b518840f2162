import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { ButtonLink } from '../../ui/controls';
import { Message } from '../../ui/feedback';

export function StopNotFound({ stopCode }: { stopCode: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Message icon={MapPinOff} text={t('stop.notFound', { code: stopCode })} hint={t('stop.notFoundHint')}>
      <ButtonLink to={PAGES.search}>{t('stop.find')}</ButtonLink>
    </Message>
  );
}
