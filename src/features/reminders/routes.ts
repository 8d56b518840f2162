import { PAGES } from '#contracts/pages';
import { lazyPage } from '../../ui/page';

export const reminderRoutes = lazyPage(PAGES.reminders, async () => (await import('./RemindersPage')).RemindersPage);
