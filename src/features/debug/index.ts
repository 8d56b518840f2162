import type { ComponentType } from 'react';

export { DebugRow } from './DebugRow';

export const loadDebugPage = async (): Promise<ComponentType> => (await import('./DebugPage')).DebugPage;
