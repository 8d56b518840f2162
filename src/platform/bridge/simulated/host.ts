import {
  MESSAGES,
  type DataOf,
  type EventName,
  type HostErrorCode,
  type MessageName,
  type ParamsOf,
  type ResultOf,
} from '#contracts/bridge';
import { fieldsIn } from '../client';

/** A handler throws this to answer with an error. */
export class HostError extends Error {
  constructor(
    readonly code: HostErrorCode,
    message: string = code,
  ) {
    super(message);
  }
}

export type Handlers = {
  [Name in MessageName]?: (params: ParamsOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

const isMessage = (name: string): name is MessageName => Object.hasOwn(MESSAGES, name);

/** A wrapper's side of the protocol, in the page. A command with no handler is noted and answered with success. */
export class SimulatedHost {
  /** Every valid request, oldest first. Replaced, never changed. */
  received: readonly { name: MessageName; params: unknown }[] = [];
  private readonly handlers: Handlers = {};
  private readonly watchers = new Set<() => void>();

  constructor(private readonly deliver: (json: string) => void) {}

  /** Replaces the handlers of these messages. */
  handle(handlers: Handlers): void {
    Object.assign(this.handlers, handlers);
  }

  emit<Name extends EventName>(event: Name, data: DataOf<Name>): void {
    this.deliver(JSON.stringify({ event, data }));
  }

  /** Calls back after each request. */
  readonly watch = (watcher: () => void): (() => void) => {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  };

  postMessage(json: string): void {
    const { id, name, params } = fieldsIn(json);
    if (typeof id !== 'string') return;
    this.answer(String(name), params).then(
      (result) => this.deliver(JSON.stringify({ id, result })),
      (error: unknown) => {
        const { code, message } = error instanceof HostError ? error : new HostError('failed', String(error));
        this.deliver(JSON.stringify({ id, error: JSON.stringify({ errorCode: code, errorMessage: message }) }));
      },
    );
  }

  private async answer(name: string, given: unknown): Promise<unknown> {
    // A real host never answers within the call.
    await Promise.resolve();
    if (!isMessage(name)) throw new HostError('unknownMessage', name);
    const { data: params } = MESSAGES[name].params.safeParse(given);
    if (!params) throw new HostError('invalidParams', name);
    this.received = [...this.received, { name, params }];
    for (const watcher of this.watchers) watcher();

    const handler = this.handlers[name] as ((params: unknown) => unknown) | undefined;
    if (handler) return handler(params);
    if (MESSAGES[name].result.safeParse(null).success) return null;
    throw new HostError('unsupported', name);
  }
}
