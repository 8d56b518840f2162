import { getOrAdd } from '#transit/collections';

export interface Finding {
  /** `odd` is kept as written. */
  kind: 'dropped' | 'repaired' | 'odd';
  what: string;
  count: number;
  /** Where the first one is. */
  example: string;
}

/** What was wrong with a feed, counted by kind so that a fault repeated on every row is one line. */
export class Findings {
  private readonly byWhat = new Map<string, Finding>();

  note(kind: Finding['kind'], what: string, example: string): void {
    getOrAdd(this.byWhat, what, () => ({ kind, what, count: 0, example })).count++;
  }

  list(): Finding[] {
    return [...this.byWhat.values()];
  }
}

export const describeFinding = ({ kind, what, count, example }: Finding): string =>
  `${kind} ${count.toLocaleString('en')} × ${what} (${count > 1 ? 'first: ' : ''}${example})`;
