import { Nfc } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { CardList, Section } from '../../ui/layout';
import { LinkRow } from '../../ui/rows';

export function CardLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t('card.title')}>
      <CardList>
        <LinkRow icon={Nfc} label={t('card.read')} detail={t('card.linkHint')} to={PAGES.card} />
      </CardList>
    </Section>
  );
}
