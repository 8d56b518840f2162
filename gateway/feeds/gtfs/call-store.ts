import { getOrAdd } from '#transit/collections';
import type { DraftCall, DraftStop, DraftTrip, Outline } from '#transit/timetable/draft';

// As objects, ten million calls take a gigabyte. Here each takes four numbers, and is made an object again when asked for.

const MODEL = 0;
const ARRIVAL = 1;
const DEPARTURE = 2;
const PREVIOUS = 3;
const NUMBERS_IN_A_CALL = 4;
const BLOCK_LENGTH = 1 << 16;
const NONE = -1;
/** A feed with a headsign of its own on every row would otherwise be searched without end. */
const MOST_MODELS_TRIED = 8;

const differOnlyInTimes = (a: DraftCall, b: DraftCall): boolean =>
  a.stop === b.stop &&
  a.sequence === b.sequence &&
  a.estimated === b.estimated &&
  a.boards === b.boards &&
  a.alights === b.alights &&
  a.pickup === b.pickup &&
  a.dropOff === b.dropOff &&
  a.headsign === b.headsign;

/** Lists of calls, each known by the place of its last. */
export class CallStore {
  private readonly blocks: Int32Array[] = [];
  /** A call that stands for all those that differ from it only in their times. */
  private readonly models: DraftCall[] = [];
  private readonly modelsAt = new Map<DraftStop, Map<number, number[]>>();
  /** By a checksum of their models. */
  private readonly outlines = new Map<number, DraftCall[]>();
  private readonly freed: number[] = [];
  /** By model, the one that came next last time. Trips repeat each other, so this spares most searches. */
  private readonly followers: number[] = [];
  private lastModel = 0;
  private length = 0;

  /** Gives the list's new last place. */
  append(last: number, call: DraftCall): number {
    const place = this.freed.pop() ?? this.grow();
    const block = this.blockOf(place);
    const at = place % BLOCK_LENGTH;
    block[at + MODEL] = this.modelOf(call);
    block[at + ARRIVAL] = call.arrival;
    block[at + DEPARTURE] = call.departure;
    block[at + PREVIOUS] = last;
    return place;
  }

  read(last: number): DraftCall[] {
    const calls: DraftCall[] = [];
    for (let place = last; place !== NONE; place = this.previousOf(place)) {
      const block = this.blockOf(place);
      const at = place % BLOCK_LENGTH;
      const call = { ...this.models[block[at + MODEL]] };
      call.arrival = block[at + ARRIVAL];
      call.departure = block[at + DEPARTURE];
      calls.push(call);
    }
    return calls.reverse();
  }

  /** Lists that differ only in their times are given the same array. */
  outline(last: number): Outline {
    const models: DraftCall[] = [];
    let checksum = 0;
    for (let place = last; place !== NONE; place = this.previousOf(place)) {
      const model = this.blockOf(place)[(place % BLOCK_LENGTH) + MODEL];
      models.push(this.models[model]);
      checksum = Math.imul(checksum, 92_821) ^ (model + 1);
    }
    models.reverse();
    const known = getOrAdd(this.outlines, checksum, () => models);
    return known.length === models.length && known.every((model, at) => model === models[at]) ? known : models;
  }

  free(last: number): void {
    for (let place = last; place !== NONE; place = this.previousOf(place)) this.freed.push(place);
  }

  private blockOf(place: number): Int32Array {
    return this.blocks[Math.floor(place / BLOCK_LENGTH)];
  }

  private previousOf(place: number): number {
    return this.blockOf(place)[(place % BLOCK_LENGTH) + PREVIOUS];
  }

  private grow(): number {
    if (this.length % BLOCK_LENGTH === 0) this.blocks.push(new Int32Array(BLOCK_LENGTH));
    return (this.length += NUMBERS_IN_A_CALL) - NUMBERS_IN_A_CALL;
  }

  private modelOf(call: DraftCall): number {
    const expected = this.followers[this.lastModel] as number | undefined;
    const isExpected = expected !== undefined && differOnlyInTimes(this.models[expected], call);
    const model = isExpected ? expected : this.findOrAddModel(call);
    this.followers[this.lastModel] = model;
    return (this.lastModel = model);
  }

  private findOrAddModel(call: DraftCall): number {
    const bySequence = getOrAdd(this.modelsAt, call.stop, () => new Map<number, number[]>());
    const recent = getOrAdd(bySequence, call.sequence, (): number[] => []);
    for (const model of recent) if (differOnlyInTimes(this.models[model], call)) return model;
    if (recent.unshift(this.models.push({ ...call }) - 1) > MOST_MODELS_TRIED) recent.pop();
    return recent[0];
  }
}

const LIST = Symbol('list');

export interface StoredTrip extends DraftTrip {
  [LIST]: { store: CallStore; last: number; outline: Outline | undefined };
}

/** It keeps no hold of `call`. */
export function addCall({ [LIST]: list }: StoredTrip, call: DraftCall): void {
  list.last = list.store.append(list.last, call);
  list.outline = undefined;
}

/** One pair of functions for all trips, so that they keep one compact layout. */
const CALLS = {
  enumerable: true,
  get(this: StoredTrip): DraftCall[] {
    return this[LIST].store.read(this[LIST].last);
  },
  set(this: StoredTrip, calls: readonly DraftCall[]): void {
    this[LIST].store.free(this[LIST].last);
    this[LIST].last = NONE;
    this[LIST].outline = undefined;
    for (const call of calls) addCall(this, call);
  },
};

/** Not enumerable, since a copy of the trip may be given other calls. */
const OUTLINE = {
  get(this: StoredTrip): Outline {
    return (this[LIST].outline ??= this[LIST].store.outline(this[LIST].last));
  },
};

/** A trip with no calls yet, which keeps them in the store. */
export function storedTrip(store: CallStore, trip: Omit<DraftTrip, 'calls'>): StoredTrip {
  Object.defineProperty(trip, LIST, { value: { store, last: NONE, outline: undefined } });
  Object.defineProperty(trip, 'outline', OUTLINE);
  return Object.defineProperty(trip, 'calls', CALLS) as StoredTrip;
}
