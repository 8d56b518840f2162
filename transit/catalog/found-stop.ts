import type { StopRecord, StopSummary } from '#contracts/catalog';
import type { Mode } from '#contracts/common';
import { modeOfTypeCode } from './modes';

/** A record of the stop list, with its columns named. */
export interface FoundStop extends StopSummary {
  postedCode: string;
  mode: Mode;
  lineCodes: string[];
  towards: string[];
  otherNames?: string[];
  /** From beside the records, where it is searched for. */
  platformCodes?: string[];
}

export function foundStopOf(record: StopRecord): FoundStop {
  const [stopCode, name, lat, lng, , , typeCode, lineCodes, postedCode, towards, otherNames] = record;
  return { stopCode, name, lat, lng, postedCode, lineCodes, towards, otherNames, mode: modeOfTypeCode(typeCode) };
}
