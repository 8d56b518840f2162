export { DebugRow } from './DebugRow';
export { debugRoutes } from './routes';
