import type { Mode } from '#contracts/common';

/** In the order of their type codes, which is also the order in which stops are listed. */
const MODES: readonly Mode[] = ['bus', 'subway', 'train', 'tram', 'funicular', 'ferry'];

export const typeCodeOf = (mode: Mode): string => String(MODES.indexOf(mode) + 1);
export const modeOfTypeCode = (code: string): Mode => MODES[Number(code) - 1] ?? 'bus';
