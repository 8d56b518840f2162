import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { settingsPaths } from '#contracts/pages';
import { ActionBar } from '../../ui/ActionBar';
import { Message } from '../../ui/feedback';
import { CardList, Narrow, Stack } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { Delivery, ReminderItem } from './ReminderList';
import { useReminders } from './useReminders';

export function RemindersPage(): ReactNode {
  const { t } = useTranslation();
  const reminders = useReminders();
  usePageTitle(t('reminders.title'));
  return (
    <Narrow>
      <ActionBar title={t('reminders.title')} before={<BackButton parent={settingsPaths.settings[0]} />} />
      {reminders.length === 0 ? (
        <Message icon={Bell} text={t('reminders.none')} hint={t('reminders.noneHint')} />
      ) : (
        <Stack>
          <CardList>
            {reminders.map((reminder) => (
              <ReminderItem key={reminder.reminderId} reminder={reminder} />
            ))}
          </CardList>
          <Delivery reminders={reminders} />
        </Stack>
      )}
    </Narrow>
  );
}
