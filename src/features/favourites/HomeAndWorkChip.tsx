import { House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Chip } from '../../ui/Chips';
import { HomeAndWorkDialog } from './dialog';

export function HomeAndWorkChip(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Chip icon={House} aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        {t('commute.homeAndWork')}
      </Chip>
      {isOpen && <HomeAndWorkDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
