import type { PackManifest } from '#contracts/pack';

/** Why the pack answered: the gateway has not yet, or it cannot be reached. */
export type PackTrouble = 'waiting' | 'failed';

/** Undefined for an answer of the gateway's own. */
export const packTroubleOf = (data: unknown): PackTrouble | undefined =>
  (data as { fromPack?: PackTrouble } | undefined)?.fromPack;

export const isSamePack = (a: PackManifest, b: PackManifest): boolean =>
  a.timetableChecksum === b.timetableChecksum && a.mapChecksum === b.mapChecksum;
