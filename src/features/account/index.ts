export { AccountSection } from './AccountSection';
export { SyncReminder } from './SyncReminder';
