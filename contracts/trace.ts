import * as z from 'zod/mini';

/** A machine's state: a name, or the active child of each parent. */
export type MachineState = string | { [parent: string]: MachineState | undefined };

/** One event that moved a machine. It is dispatched as an action, so that a trace tells the whole story. */
export interface MachineStep {
  machine: string;
  event: string;
  /** Null when the machine starts. */
  from: MachineState | null;
  to: MachineState;
  context: Record<string, unknown>;
}

export const stateSchema = z.record(z.string(), z.unknown());
export const actionSchema = z.looseObject({ type: z.string() });

export const TRACE_FORMAT = 'yallega-trace';

/** The file that the debug page exports. */
export const traceSchema = z.object({
  format: z.literal(TRACE_FORMAT),
  version: z.literal(1),
  /** The network and the release that it was recorded on. */
  storageId: z.optional(z.string()),
  appVersion: z.optional(z.string()),
  /** The slices that are absent start empty. */
  start: stateSchema,
  actions: z.array(actionSchema),
  /** The state that the actions led to, against which a replay is checked. */
  end: z.optional(stateSchema),
});

export type Trace = z.infer<typeof traceSchema>;
