/** Why the pack answered: the gateway has not yet, or it cannot be reached. */
export type PackTrouble = 'waiting' | 'failed';

/** Undefined for an answer of the gateway's own. */
export const packTroubleOf = (data: unknown): PackTrouble | undefined =>
  (data as { fromPack?: PackTrouble } | undefined)?.fromPack;
