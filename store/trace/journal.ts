import { isAction, type Middleware, type Reducer, type Store, type UnknownAction } from '@reduxjs/toolkit';
import { PERSIST } from 'redux-persist';
import type { Environment } from '../environment';

export const ACTIONS_KEPT = 1000;

/** Answers, other tabs' writes and machines' steps: they happened whatever the screen was showing. */
const OWED = /^(api|persist|machine|trace)\//;

/**
 * Sees every real action. It keeps the latest for a trace, and tells them from DevTools' time travel, which changes the
 * state with no action: until the state is the real one again, nothing is fetched, stored or changed.
 */
export class Journal {
  /** The oldest is first. */
  readonly entries: { before: object; action: UnknownAction }[] = [];
  private store?: Store<object>;
  private realState?: object;
  private depth = 0;
  private readonly waiting: (() => void)[] = [];
  private readonly listeners = new Set<(action: UnknownAction) => void>();

  constructor(private readonly now: Environment['now']) {}

  get isTravelling(): boolean {
    return this.depth === 0 && this.store !== undefined && this.store.getState() !== this.realState;
  }

  /** Settles at once, or when time travel ends. */
  present(): Promise<void> {
    return new Promise((resolve) => (this.isTravelling ? this.waiting.push(resolve) : resolve()));
  }

  /** What reaches the outside follows these, and not the store's subscriptions. */
  onAction(listener: (action: UnknownAction) => void): void {
    this.listeners.add(listener);
  }

  guard(environment: Environment): Environment {
    const { fetch, storage } = environment;
    return {
      ...environment,
      fetch: (input, init) => (this.isTravelling ? this.present().then(() => fetch(input, init)) : fetch(input, init)),
      storage: {
        ...storage,
        setItem: (key, value) => (this.isTravelling ? undefined : storage.setItem(key, value)),
        removeItem: (key) => (this.isTravelling ? undefined : storage.removeItem(key)),
      },
    };
  }

  /** It must come last, to see actions in the order in which the reducers do. */
  readonly middleware: Middleware<object, object> = (api) => (next) => (given) => {
    if (!isAction(given)) return next(given);
    if (this.isTravelling) {
      if (OWED.test(given.type)) this.waiting.push(() => api.dispatch(given));
      return given;
    }
    // DevTools' usual export has no times, so each action carries its own.
    const action = { ...given, meta: { ...(given as { meta?: object }).meta, at: Math.round(this.now() * 1000) } };
    if (this.entries.push({ before: api.getState(), action }) > ACTIONS_KEPT) this.entries.shift();
    this.depth++;
    try {
      next(action);
    } finally {
      this.depth--;
      this.realState = api.getState();
    }
    // After the middleware before this one has saved the result.
    queueMicrotask(() => this.listeners.forEach((listener) => listener(action)));
    return given;
  };

  /** Recording starts here, with what the device had stored already in the state. */
  start(store: Store<object>): void {
    this.store = store;
    this.realState = store.getState();
    this.entries.length = 0;
    store.subscribe(() => {
      if (!this.isTravelling) for (const resume of this.waiting.splice(0)) resume();
    });
  }
}

/** redux-persist's first action holds functions, and throws when DevTools imports it without them. */
export const importable =
  <State>(reducer: Reducer<State>): Reducer<State> =>
  (state, action) =>
    state !== undefined && action.type === PERSIST && typeof action.rehydrate !== 'function'
      ? state
      : reducer(state, action);
