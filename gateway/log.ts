export type Log = (line: string) => void;

/** Lines quote feeds and operators' answers, which must not be able to steer the terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

export const logToConsole: Log = (line) => {
  console.log(printable(line));
};

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
