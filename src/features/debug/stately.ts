import type { AnyStateMachine, InspectionEvent, Observer } from 'xstate';

/** The definition as code for Stately's editor. Every guard, action and effect is a name, so JSON loses none. */
export const statelySource = (machine: AnyStateMachine): string =>
  `import { createMachine } from 'xstate';\n\nexport const machine = createMachine(${JSON.stringify(machine.config, null, 2)});\n`;

/** Opens stately.ai in a new window. Only a sandbox is ever connected to it. */
export async function openInspector(): Promise<Observer<InspectionEvent>> {
  const { createBrowserInspector } = await import('@statelyai/inspect');
  return createBrowserInspector().inspect;
}
