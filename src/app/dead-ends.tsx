import { CircleAlert, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useRouteError } from 'react-router-dom';
import { PAGES } from '#contracts/pages';
import { ButtonLink } from '../ui/controls';
import { Message } from '../ui/feedback';
import { PageHeader } from '../ui/layout';
import { usePageTitle } from '../ui/navigation';

export function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  usePageTitle(t('shell.notFoundTitle'));
  return (
    <>
      <PageHeader title={t('shell.notFoundTitle')} />
      <Message icon={Signpost} text={t('shell.notFound', { path: pathname })}>
        <ButtonLink to={PAGES.home}>{t('shell.goHome')}</ButtonLink>
      </Message>
    </>
  );
}

export function ErrorPage(): ReactNode {
  const { t } = useTranslation();
  const error = useRouteError();
  return (
    <>
      <PageHeader title="Ya Llega" />
      <Message icon={CircleAlert} text={t('shell.error')} hint={error instanceof Error ? error.message : undefined}>
        <ButtonLink to={PAGES.home} reloadDocument>
          {t('shell.goHome')}
        </ButtonLink>
      </Message>
    </>
  );
}
