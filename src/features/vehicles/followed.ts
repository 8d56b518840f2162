import type { Direction } from '#contracts/common';
import type { Vehicle } from '#contracts/vehicles';

export interface FollowedRun {
  lineDir: Direction;
  runId?: string;
  next?: { stopCode: string };
}

/** A run's vehicle: by its id or, where either lacks one, as the only one that is coming to the run's next stop. */
export function findFollowed<V extends Vehicle>(
  vehicles: readonly V[],
  { lineDir, runId, next }: FollowedRun,
): V | undefined {
  const named = vehicles.find((vehicle) => runId !== undefined && vehicle.runId === runId);
  const coming = vehicles.filter(
    ({ progress, ...vehicle }) =>
      (runId === undefined || vehicle.runId === undefined) &&
      vehicle.lineDir === lineDir &&
      progress !== undefined &&
      (progress.nextStopCode ?? progress.stopCode) === next?.stopCode,
  );
  return named ?? (coming.length === 1 ? coming[0] : undefined);
}
