import { ArrowLeft } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { IconButton } from './controls';

/** The router numbers its history entries from 0. */
const hasEarlierPage = (): boolean => ((history.state as { idx?: number } | null)?.idx ?? 0) > 0;

/** Goes back within the app; someone who came by a link goes home instead of leaving. */
export function BackButton(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const goBack = (): void => void (hasEarlierPage() ? navigate(-1) : navigate(PAGES.home));
  return <IconButton icon={ArrowLeft} label={t('common.back')} onClick={goBack} />;
}

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} | Ya Llega`;
  }, [title]);
}
