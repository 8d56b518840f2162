export { AlertMark } from './AlertMark';
export { Alerts, AlertsButton } from './Alerts';
export { AlertsWatch } from './useAlerts';
export { AlertTicker } from './AlertTicker';
