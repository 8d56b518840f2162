import { Bell, BellRing, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useNow } from '../../platform/time';
import { Chip } from '../../ui/Chips';
import { Button } from '../../ui/controls';
import { dialogOnDemand } from '../../ui/on-demand';
import { ButtonRow } from '../../ui/rows';
import { leadsFor } from './chances';
import { useReminders, useWhen, type Subject } from './useReminders';

const ReminderModal = dialogOnDemand(async () => (await import('./ReminderModal')).ReminderModal);

interface Face {
  icon: LucideIcon;
  label: string;
  isSet: boolean;
  onClick: () => void;
}

/** "Avísame", or when the reminder will come. It is left out if all its departures are too near. */
function Opener({ subject, face }: { subject: Subject; face: (face: Face) => ReactNode }): ReactNode {
  const { t } = useTranslation();
  const now = useNow();
  const when = useWhen();
  const first = useReminders(subject).at(0);
  const [isOpen, setIsOpen] = useState(false);
  const isOffered =
    first ?? subject.chances.some((chance) => leadsFor(chance, now, subject.tripId !== undefined).length > 0);
  const label = first ? t('reminders.at', { when: when(first) }) : t('reminders.remindMe');
  return (
    <>
      {isOffered &&
        face({ icon: first ? BellRing : Bell, label, isSet: first !== undefined, onClick: () => setIsOpen(true) })}
      {/* The button may stand in a list or a card, whose rules are not the dialog's. */}
      {isOpen && createPortal(<ReminderModal {...subject} onClose={() => setIsOpen(false)} />, document.body)}
    </>
  );
}

const row = (face: Face): ReactNode => <ButtonRow {...face} />;

const button = ({ icon: Icon, label, onClick }: Face): ReactNode => (
  <Button aria-haspopup="dialog" onClick={onClick}>
    <Icon size={18} />
    {label}
  </Button>
);

const chip = ({ icon, label, isSet, onClick }: Face): ReactNode => (
  <Chip icon={icon} aria-haspopup="dialog" data-active={isSet} onClick={onClick}>
    {label}
  </Chip>
);

export const RemindRow = (subject: Subject): ReactNode => <Opener subject={subject} face={row} />;
export const RemindButton = (subject: Subject): ReactNode => <Opener subject={subject} face={button} />;
export const RemindChip = (subject: Subject): ReactNode => <Opener subject={subject} face={chip} />;
