export { DebugRow } from './DebugRow';
