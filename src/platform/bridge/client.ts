import {
  BRIDGE_TIMEOUT_MS,
  EVENTS,
  MESSAGES,
  type DataOf,
  type EventName,
  type MessageName,
  type ParamsOf,
  type ResultOf,
} from '#contracts/bridge';

/** `code` is the host's `errorCode`, or else `timeout` or `badReply`. */
export class BridgeError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

type Fields = Partial<Record<string, unknown>>;

function parseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export const fieldsIn = (json: unknown): Fields => Object(parseJson(json)) as Fields;

function errorOf(payload: unknown): BridgeError {
  if (parseJson(payload) === undefined) return new BridgeError('badReply', 'Error payload string is not valid JSON');
  const { errorCode: code, errorMessage: message } = fieldsIn(payload);
  return (typeof code === 'string' || typeof code === 'number') && typeof message === 'string'
    ? new BridgeError(String(code), `${code} | ${message}`)
    : new BridgeError('badReply', 'Parsed error payload object is missing required fields.');
}

export class BridgeClient {
  private readonly waiting = new Map<string, (reply: Fields) => void>();
  private readonly listeners = new Set<{ name: EventName; hear: (data: never) => void }>();
  private sent = 0;

  /** `post` says whether a host took the text. `idPrefix` keeps a reply to an earlier page load from matching. */
  constructor(
    private readonly post: (json: string) => boolean,
    private readonly idPrefix: string,
  ) {}

  /** Requests made before the host appeared. One that times out is never sent. */
  private readonly unsent = new Map<string, string>();

  call<Name extends MessageName>(name: Name, params: ParamsOf<Name>): Promise<ResultOf<Name>> {
    const id = `${this.idPrefix}-${++this.sent}`;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.delete(id);
        this.unsent.delete(id);
        const message = `Timeout: native app has not executed the '${name}' callback with '${id}' message ID.`;
        reject(new BridgeError('timeout', message));
      }, BRIDGE_TIMEOUT_MS);

      this.waiting.set(id, ({ result = null, error }) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (error !== undefined) return reject(errorOf(error));
        const parsed = MESSAGES[name].result.safeParse(result);
        if (parsed.success) resolve(parsed.data as ResultOf<Name>);
        else reject(new BridgeError('badReply', `The reply to '${name}' does not have the agreed form.`));
      });
      this.unsent.set(id, JSON.stringify({ id, name, params }));
      this.flush();
    });
  }

  flush(): void {
    for (const [id, json] of this.unsent) {
      if (!this.post(json)) return;
      this.unsent.delete(id);
    }
  }

  on<Name extends EventName>(name: Name, hear: (data: DataOf<Name>) => void): () => void {
    const listener = { name, hear };
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Late and repeated replies, and events from a newer host, are dropped. */
  receive(json: unknown): void {
    const incoming = fieldsIn(json);
    if (typeof incoming.id === 'string') return this.waiting.get(incoming.id)?.(incoming);
    for (const { name, hear } of [...this.listeners]) {
      const data = name === incoming.event ? EVENTS[name].safeParse(incoming.data).data : undefined;
      if (data) hear(data as never);
    }
  }
}
