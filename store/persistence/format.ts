/** Reads one field of a stored slice. `isWhole` is false if anything in it had to be left out. */
export type FieldReader<T> = (stored: unknown) => { value: T; isWhole: boolean };

interface Schema<T> {
  safeParse: (value: unknown) => { success: true; data: T } | { success: false };
}

/** How a slice is stored. Its version is one more than its number of upgrades. */
export interface SliceFormat<State> {
  name: string;
  /** The first turns version 1 into version 2, and so on. Once released, an upgrade never changes. */
  upgrades: readonly ((data: Record<string, unknown>) => Record<string, unknown>)[];
  fields: { [Field in keyof State]: FieldReader<State[Field]> };
  /** Whether riders are told when it cannot be read or saved: they are, for what they chose themselves. */
  isPrecious: boolean;
}

export const valueOf =
  <T>(schema: Schema<T>, fallback: T): FieldReader<T> =>
  (stored) => {
    const parsed = schema.safeParse(stored);
    return parsed.success ? { value: parsed.data, isWhole: true } : { value: fallback, isWhole: stored === undefined };
  };

/** One damaged item does not cost the others. */
export const listOf =
  <T>(schema: Schema<T>): FieldReader<T[]> =>
  (stored) => {
    if (!Array.isArray(stored)) return { value: [], isWhole: stored === undefined };
    const value = stored
      .map((item) => schema.safeParse(item))
      .flatMap((parsed) => (parsed.success ? [parsed.data] : []));
    return { value, isWhole: value.length === stored.length };
  };

export const versionOf = <State>(format: SliceFormat<State>): number => format.upgrades.length + 1;

/** The state of a device that has stored nothing. */
export const defaultsOf = <State>(format: SliceFormat<State>): State => decode(format, null).state;

export interface StoredSlice<State> {
  state: State;
  condition: 'whole' | 'damaged' | 'newer';
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As much as can be read of a stored `{version, data}`. */
export function decode<State>(format: SliceFormat<State>, text: string | null): StoredSlice<State> {
  const { data, condition } = text === null ? { data: {}, condition: 'whole' as const } : open(format, text);
  const fields = Object.entries<FieldReader<unknown>>(format.fields).map(([name, read]) => ({
    name,
    ...read(data[name]),
  }));
  const state = { ...data, ...Object.fromEntries(fields.map(({ name, value }) => [name, value])) } as State;
  return { state, condition: condition === 'whole' && fields.some(({ isWhole }) => !isWhole) ? 'damaged' : condition };
}

function open<State>(
  format: SliceFormat<State>,
  text: string,
): { data: Record<string, unknown>; condition: StoredSlice<State>['condition'] } {
  try {
    const { version, data } = JSON.parse(text) as { version?: unknown; data?: unknown };
    const readable = isRecord(data) ? data : {};
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
      return { data: readable, condition: 'damaged' };
    if (version > versionOf(format)) return { data: readable, condition: 'newer' };
    const upgraded = format.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), readable);
    return { data: upgraded, condition: isRecord(data) ? 'whole' : 'damaged' };
  } catch {
    return { data: {}, condition: 'damaged' };
  }
}
