import { HOUR, MINUTE, type Clock, type Instant, type Seconds } from '#transit/time/units';
import { AskLater, HttpFailure, PlainError } from '../errors';

export interface Token {
  value: string;
  seconds: Seconds;
}

/** The operator no longer takes the token. */
export class TokenRefused extends PlainError {}

/** Trying a wrong password again and again gets an account locked. */
export const loginRefused = (how: string): AskLater => new AskLater(`it refuses our keys (${how})`, HOUR / 4);

const isUnauthorized = (error: unknown): error is HttpFailure =>
  error instanceof HttpFailure && [400, 401, 403].includes(error.status);

/** Runs requests with a token: one login for all of them, and a new one if the token lapses or is refused. */
export function withLogin(
  clock: Clock,
  logIn: () => Promise<Token>,
): (ask: (token: string) => Promise<Buffer>) => Promise<Buffer> {
  let session: { token: Promise<string>; until: Instant } | undefined;

  function open(): NonNullable<typeof session> {
    const opened = {
      until: Infinity,
      token: logIn().then(
        ({ value, seconds }) => {
          opened.until = clock() + seconds - MINUTE;
          return value;
        },
        (error: unknown) => {
          session = undefined;
          throw isUnauthorized(error) ? loginRefused(error.message) : error;
        },
      ),
    };
    return opened;
  }
  const current = (): NonNullable<typeof session> => (session = session && clock() < session.until ? session : open());

  return async (ask) => {
    const used = current();
    const token = await used.token;
    try {
      return await ask(token);
    } catch (error) {
      if (!(error instanceof TokenRefused || (error instanceof HttpFailure && error.status === 401))) throw error;
      used.until = -Infinity;
      return ask(await current().token);
    }
  };
}
