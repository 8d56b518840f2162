import { Info, OctagonAlert, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { Alert } from '#contracts/alerts';

/** A shape for each, so that colour is not all that tells them apart. */
export const SEVERITY_ICONS: Record<Alert['severity'], LucideIcon> = {
  info: Info,
  warning: TriangleAlert,
  severe: OctagonAlert,
};
