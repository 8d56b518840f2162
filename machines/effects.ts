import { fromPromise, type NonReducibleUnknown, type PromiseActorLogic } from 'xstate';

/** A named effect that whoever runs the machine must supply. */
export const effect = <Output = void>(): PromiseActorLogic<Output, NonReducibleUnknown> =>
  fromPromise<Output>(() => Promise.reject(new Error('This effect has not been supplied.')));

/** A named action that whoever runs the machine supplies. */
export const supplied = (): void => undefined;

/** Effects fail with a `code`, in the provider's words: `network-request-failed`, say. */
export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error && typeof error.code === 'string'
    ? error.code
    : 'unknown';

/** The wait after so many failures in a row. */
export const doubling = (failures: number, first: number, longest: number): number =>
  Math.min(longest, first * 2 ** (failures - 1));
