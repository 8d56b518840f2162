import { describe, expect, it } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { MACHINES } from './catalog';
import { Sandbox } from './sandbox';
import { leafStatesOf, modelStateOf, pathsOf, perform, statesOf } from './testing/model';

describe.each(MACHINES)('the $machine.id machine', (entry) => {
  it('follows its model along every path, on a simulated clock, and reaches every state', async () => {
    const reached = new Set();
    for (const { steps } of pathsOf(entry)) {
      const sandbox = new Sandbox(entry);
      for (const [index, { event, state }] of steps.entries()) {
        // The model has no clock, so it also tries timers in an order that cannot happen.
        if (index > 0 && !(await perform(sandbox, event))) break;
        expect(modelStateOf(sandbox.snapshot)).toEqual(modelStateOf(state));
        for (const leaf of statesOf(sandbox)) reached.add(leaf);
      }
      const canGoOn = [sandbox.enabledEvents(), sandbox.pendingEffects(), sandbox.pendingTimers()].flat().length > 0;
      expect(canGoOn, `a dead end at ${statesOf(sandbox)}`).toBe(true);
    }
    expect([...reached].sort()).toEqual(leafStatesOf(entry.machine).sort());
  });

  it('has an example of each of its events', () => {
    const own = entry.machine.events.filter((type) => !type.startsWith('xstate.'));
    expect(new Set(entry.events.map(({ type }) => type))).toEqual(new Set(own));
  });

  it('names every guard, action and effect, so that a diagram or an export leaves none out', () => {
    const parts = [entry.machine.root, ...getStateNodes(entry.machine)].flatMap((node) => [
      ...node.entry,
      ...node.exit,
      ...node.invoke.map(({ src }) => src),
      ...[...node.transitions.values(), node.always ?? []].flat().flatMap(({ guard, actions }) => [guard, ...actions]),
    ]);
    expect(parts.filter((part) => typeof part === 'function' && !part.type?.startsWith('xstate.'))).toEqual([]);
  });
});
