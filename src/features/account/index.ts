export { AccountSection } from './AccountSection';
export { accountRoutes } from './routes';
export { SyncReminder } from './SyncReminder';
