import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { MACHINES } from '../catalog';
import { Sandbox } from '../sandbox';
import { leavesOf, shortEventName } from '../transitions';

export const sandboxOf = (id) => new Sandbox(MACHINES.find(({ machine }) => machine.id === id));
export const statesOf = (sandbox) => leavesOf(sandbox.snapshot.value);
export const effectOf = (sandbox, name) => sandbox.pendingEffects().find((effect) => effect.name === name);

export const leafStatesOf = (machine) =>
  getStateNodes(machine)
    .filter(({ type }) => type === 'atomic')
    .map(({ path }) => path.join('.'));

/** All that can happen in a state: the entry's events, each timer, and each outcome of each effect. */
const eventsIn =
  ({ events, effects }) =>
  (snapshot) => [
    ...events.filter((event) => snapshot.can(event)),
    ...snapshot._nodes.flatMap(({ after, invoke }) => [
      ...after.map(({ eventType }) => ({ type: eventType })),
      ...invoke
        .filter(({ src }) => src in effects)
        .flatMap(({ id, src }) => [
          { type: `xstate.done.actor.${id}`, effect: src, output: effects[src].output },
          ...effects[src].failures.map((code) => ({ type: `xstate.error.actor.${id}`, effect: src, error: { code } })),
        ]),
    ]),
  ];

/** Failures are counted only as none or some, which keeps the model finite. */
export const modelStateOf = ({ value, context }) => [value, { ...context, failures: context.failures > 0 }];

/** A shortest way to take each event from each state. */
export const pathsOf = (entry) =>
  getShortestPaths(entry.machine, {
    events: eventsIn(entry),
    serializeState: (state, event, before) => JSON.stringify([modelStateOf(state), event, before?.value]),
  });

/** Makes a step of the model happen in a running machine. False if another timer would go off first. */
export async function perform(sandbox, event) {
  if (event.effect) {
    const effect = effectOf(sandbox, event.effect);
    await (event.error ? effect.fail(event.error.code) : effect.succeed());
  } else if (event.type.startsWith('xstate.after')) {
    const [next] = sandbox.pendingTimers();
    if (next.name !== shortEventName(event.type)) return false;
    sandbox.advance(next.dueInMs);
  } else {
    sandbox.actor.send(event);
  }
  return true;
}
