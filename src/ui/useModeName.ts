import { useTranslation } from 'react-i18next';
import type { Mode } from '#contracts/common';
import { useEdition } from '../platform/edition';

/** A mode as the network's riders call it: in the United States a metro is the subway. */
export function useModeName(): (mode: Mode) => string {
  const { t } = useTranslation();
  const { regionCode } = useEdition();
  return (mode) => t(mode === 'subway' && regionCode === 'US' ? 'modes.subwayInUs' : `modes.${mode}`);
}
