import { hash } from '#transit/hash';
import type { Environment } from '../environment';
import { decode, versionOf, type SliceFormat } from './format';

export type StorageProblem = 'damaged' | 'newer' | 'unwritable';

/** One slice's key in the device's storage. It backs up what it cannot read, and never overwrites a newer version. */
export class SliceStorage<State> {
  private readonly key: string;
  private lastSeen: string | null = null;

  constructor(
    readonly format: SliceFormat<State>,
    private readonly environment: Pick<Environment, 'storage' | 'storageId'>,
  ) {
    this.key = `yallega:${environment.storageId}:${format.name}`;
  }

  /** Whether another tab has written since this one last read or wrote. */
  hasChanged(): boolean {
    return this.stored() !== this.lastSeen;
  }

  read(): { state: State; problem?: StorageProblem } {
    this.lastSeen = this.stored();
    const { state, condition } = decode(this.format, this.lastSeen);
    // Once what could be saved has replaced the damaged text, the rider is not told again at each start.
    if (condition === 'damaged') return { state, problem: this.write(state) ?? 'damaged' };
    return { state, problem: condition === 'newer' ? 'newer' : undefined };
  }

  write(state: State): StorageProblem | undefined {
    const { storage } = this.environment;
    const before = this.stored();
    const { condition } = decode(this.format, before);
    if (condition === 'newer') return 'newer';
    const text = JSON.stringify({ version: versionOf(this.format), data: state });
    try {
      if (condition === 'damaged' && before !== null) storage.setItem(`${this.key}:backup:${hash(before)}`, before);
      storage.setItem(this.key, text);
    } catch {
      return 'unwritable';
    }
    this.lastSeen = text;
    return undefined;
  }

  private stored(): string | null {
    try {
      return this.environment.storage.getItem(this.key);
    } catch {
      // Blocked storage holds nothing. The first write reports it.
      return null;
    }
  }
}
