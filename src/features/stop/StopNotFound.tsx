import { MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { withoutLeadingZeros } from '#transit/timetable/codes';
import { useCatalog } from '../../platform/useCatalog';
import { ButtonLink } from '../../ui/controls';
import { Message } from '../../ui/feedback';
import { CardList, Section } from '../../ui/layout';
import { StopLink } from '../../ui/StopLink';

export function StopNotFound({ stopCode }: { stopCode: string }): ReactNode {
  const { t } = useTranslation();
  const { stops, lines } = useCatalog();
  // Several operators may have the number, each behind its own prefix.
  const sharing = [...(stops?.byCode.values() ?? [])].filter(
    (stop) => stop.postedCode === withoutLeadingZeros(stopCode),
  );
  if (sharing.length > 1) {
    return (
      <Section title={t('stop.several', { code: stopCode })}>
        <CardList>
          {sharing.map(({ stopCode: code, name, mode, lineCodes }) => {
            const own = lineCodes.flatMap((line) => lines.get(line) ?? []);
            const details = own.slice(0, 1).map(({ operator }) => operator);
            return <StopLink key={code} stopCode={code} name={name} mode={mode} lines={own} details={details} />;
          })}
        </CardList>
      </Section>
    );
  }
  return (
    <Message icon={MapPinOff} text={t('stop.notFound', { code: stopCode })} hint={t('stop.notFoundHint')}>
      <ButtonLink to={PAGES.search}>{t('stop.find')}</ButtonLink>
    </Message>
  );
}
