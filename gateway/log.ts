export interface LogFields {
  level?: 'info' | 'warn' | 'error';
  [name: string]: string | number | undefined;
}

export type Log = (line: string, fields?: LogFields) => void;
export type LogFormat = 'text' | 'json';

const SECRET_VARIABLE = /^YALLEGA_.*(KEY|SECRET|PASSWORD|TOKEN)$/;
/** Anything shorter would blot out ordinary words. */
const SHORTEST_SECRET = 6;

/** Lines quote feeds and operators' answers, which must not be able to steer the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

/** Nothing logs a secret on purpose. This catches an operator's error that quotes one back. */
export function secretHider(env: NodeJS.ProcessEnv): (text: string) => string {
  const secrets = Object.entries(env).flatMap(([name, value = '']) =>
    SECRET_VARIABLE.test(name) && value.trim().length >= SHORTEST_SECRET
      ? [value.trim(), encodeURIComponent(value.trim())]
      : [],
  );
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
}

/** Sentences for a person, or one JSON object a line for a collector. */
export function createLog(format: LogFormat, env: NodeJS.ProcessEnv, write: (line: string) => void = console.log): Log {
  const hide = secretHider(env);
  return (line, fields) => {
    const message = printable(hide(line));
    write(
      format === 'text'
        ? message
        : JSON.stringify({ time: new Date().toISOString(), level: 'info', message, ...fields }),
    );
  };
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
