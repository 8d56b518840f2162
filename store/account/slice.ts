import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { userSchema, type User } from '#contracts/accounts';
import { textOrNullSchema } from '#contracts/stored';
import type { Favourites } from '../favourite-changes';
import { defaultsOf, valueOf, type SliceFormat } from '../persistence/format';
import { readLists, readQueue, type QueuedChange } from './formats';

export interface AccountState {
  user: User | null;
  /** Whose the queue is. It outlives `user` when a session ends by itself. */
  ownerUid: string | null;
  /** Names the queue in the cloud document's receipts. */
  queueId: string | null;
  /** The account's lists as the cloud last gave them. Null until it first has. */
  confirmed: Favourites | null;
  queue: QueuedChange[];
}

export const accountFormat: SliceFormat<AccountState> = {
  name: 'account',
  upgrades: [],
  fields: {
    user: (stored) => valueOf<User | null>(userSchema, null)(stored ?? undefined),
    ownerUid: valueOf(textOrNullSchema, null),
    queueId: valueOf(textOrNullSchema, null),
    confirmed: (stored) => (stored ? readLists(stored) : { value: null, isWhole: true }),
    queue: readQueue,
  },
  isPrecious: true,
};

const NOBODY = defaultsOf(accountFormat);

// What comes from the cloud names its rider, since another may have signed in meanwhile, in this tab or another.
export const accountSlice = createSlice({
  name: 'account',
  initialState: NOBODY,
  reducers: {
    signedIn(state, { payload: { user, queueId } }: PayloadAction<{ user: User; queueId: string }>) {
      return state.ownerUid === user.uid ? { ...state, user } : { ...NOBODY, user, ownerUid: user.uid, queueId };
    },
    userRefreshed(state, { payload }: PayloadAction<User>) {
      if (state.user?.uid === payload.uid) state.user = payload;
    },
    sessionEnded(state, { payload }: PayloadAction<{ uid: string }>) {
      if (state.user?.uid !== payload.uid) return state;
      // The device still has its own favourites, and they may change before the rider is back.
      return { ...state, user: null, confirmed: null, queue: state.queue.filter((queued) => !queued.isFromDevice) };
    },
    signedOut: () => NOBODY,
    changesQueued(state, { payload }: PayloadAction<QueuedChange[]>) {
      if (state.confirmed) state.queue.push(...payload);
    },
    /** Like any action of this slice, it first brings in what other tabs have written. */
    exchangeStarted: (state) => state,
    cloudConfirmed(state, { payload }: PayloadAction<{ uid: string; favourites: Favourites; changeIds: string[] }>) {
      if (state.user?.uid !== payload.uid) return;
      state.confirmed = payload.favourites;
      state.queue = state.queue.filter(({ id }) => !payload.changeIds.includes(id));
    },
  },
  selectors: {
    selectAccount: (state) => state,
    selectUser: (state) => state.user,
    selectHasSessionEnded: (state) => state.user === null && state.ownerUid !== null,
  },
});

export const { signedIn, userRefreshed, sessionEnded, signedOut, changesQueued, exchangeStarted, cloudConfirmed } =
  accountSlice.actions;
export const { selectAccount, selectUser, selectHasSessionEnded } = accountSlice.selectors;
