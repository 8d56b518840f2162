import type { RouteObject } from 'react-router-dom';
import { lazyPage } from '../../ui/page';

export const homeRoutes = (path: string): RouteObject[] =>
  lazyPage(path, async () => (await import('./HomePage')).HomePage);
