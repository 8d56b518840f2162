import { lazy } from 'react';

export const Simulator = lazy(async () => ({ default: (await import('./Simulator')).Simulator }));
