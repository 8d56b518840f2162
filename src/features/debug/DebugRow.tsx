import { Bug } from 'lucide-react';
import type { ReactNode } from 'react';
import { settingsPaths } from '#contracts/pages';
import { LinkRow } from '../../ui/rows';
import { useIsDebugOpen } from './useIsDebugOpen';

/** For a `CardList` on the settings page. */
export function DebugRow(): ReactNode {
  return useIsDebugOpen() && <LinkRow icon={Bug} label="Debug" to={settingsPaths.debug[0]} />;
}
