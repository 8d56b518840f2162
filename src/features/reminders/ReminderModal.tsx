import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PAGES } from '#contracts/pages';
import { Button, ButtonLink } from '../../ui/controls';
import { Modal, ModalActions, ModalList } from '../../ui/Modal';
import { ReminderForm } from './ReminderForm';
import { Delivery, ReminderItem } from './ReminderList';
import { useReminders, type Subject } from './useReminders';

/** Sets a reminder, and then shows those that are set. */
export function ReminderModal({ onClose, ...subject }: Subject & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const reminders = useReminders(subject);
  const [isAdding, setIsAdding] = useState(false);
  const isForm = isAdding || reminders.length === 0;
  return (
    // A dialog of its own for each, since the button that had the focus has gone.
    <Modal key={String(isForm)} title={t(isForm ? 'reminders.remindMe' : 'reminders.isSet')} onClose={onClose}>
      {isForm ? (
        <ReminderForm {...subject} onSet={() => setIsAdding(false)} />
      ) : (
        <>
          <ModalList>
            {reminders.map((reminder) => (
              <ReminderItem key={reminder.reminderId} reminder={reminder} />
            ))}
          </ModalList>
          <Delivery reminders={reminders} />
          <ModalActions>
            <ButtonLink emphasis="quiet" to={PAGES.reminders}>
              {t('reminders.all')}
            </ButtonLink>
            <Button emphasis="quiet" onClick={() => setIsAdding(true)}>
              {t('reminders.another')}
            </Button>
            <Button emphasis="primary" onClick={onClose}>
              {t('common.accept')}
            </Button>
          </ModalActions>
        </>
      )}
    </Modal>
  );
}
