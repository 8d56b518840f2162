import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { userSchema, type User } from '#contracts/accounts';
import { flagSchema, textOrNullSchema } from '#contracts/stored';
import { defaultsOf, valueOf, type SliceFormat } from '../persistence/format';
import { riderLeft } from '../slices/rider';
import type { Favourites } from './changes';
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
  /** An earlier rider left the device's favourites undecided, so they go to no account unasked. */
  mustAskToUpload?: boolean;
  /** The owner was asked to sign in again on the way to deleting the account. */
  isDeletionUnfinished?: boolean;
}

export const accountFormat: SliceFormat<AccountState> = {
  name: 'account',
  // Version 2 may queue changes to trips, which a tab of the first release would drop as damaged.
  upgrades: [(data) => data],
  fields: {
    user: (stored) => valueOf<User | null>(userSchema, null)(stored ?? undefined),
    ownerUid: valueOf(textOrNullSchema, null),
    queueId: valueOf(textOrNullSchema, null),
    confirmed: (stored) => (stored ? readLists(stored) : { value: null, isWhole: true }),
    queue: readQueue,
    mustAskToUpload: valueOf(z.optional(flagSchema), undefined),
    isDeletionUnfinished: valueOf(z.optional(flagSchema), undefined),
  },
  isPrecious: true,
};

const NOBODY = defaultsOf(accountFormat);

/** The device still has its own favourites, and they may change before the rider is back. */
const withQueueOnly = (state: AccountState): AccountState => ({
  ...state,
  user: null,
  confirmed: null,
  queue: state.queue.filter((queued) => !queued.isFromDevice),
});

// What comes from the cloud names its rider, since another may have signed in meanwhile, in this tab or another.
export const accountSlice = createSlice({
  name: 'account',
  initialState: NOBODY,
  reducers: {
    signedIn(state, { payload: { user, queueId } }: PayloadAction<{ user: User; queueId: string }>) {
      if (state.ownerUid === user.uid) return { ...state, user };
      return { ...NOBODY, user, ownerUid: user.uid, queueId, mustAskToUpload: state.mustAskToUpload };
    },
    userRefreshed(state, { payload }: PayloadAction<User>) {
      if (state.user?.uid === payload.uid) state.user = payload;
    },
    // Older traces have these two in place of `riderLeft`.
    sessionEnded: (state, { payload }: PayloadAction<{ uid: string }>) =>
      state.user?.uid === payload.uid ? withQueueOnly(state) : state,
    signedOut: () => NOBODY,
    deletionInterrupted(state) {
      state.isDeletionUnfinished = true;
    },
    deletionAbandoned(state) {
      state.isDeletionUnfinished = false;
    },
    changesQueued(state, { payload }: PayloadAction<QueuedChange[]>) {
      if (state.confirmed) state.queue.push(...payload);
    },
    /** Like any action, it first brings in what other tabs have written. */
    accountChecked: (state) => state,
    cloudConfirmed(state, { payload }: PayloadAction<{ uid: string; favourites: Favourites; changeIds: string[] }>) {
      if (state.user?.uid !== payload.uid) return;
      state.confirmed = payload.favourites;
      state.queue = state.queue.filter(({ id }) => !payload.changeIds.includes(id));
    },
  },
  extraReducers(builder) {
    builder.addCase(riderLeft, (state, { payload }) => ({
      ...(payload.keepsUnsent ? withQueueOnly(state) : NOBODY),
      mustAskToUpload: payload.leavesFavourites,
    }));
  },
  selectors: {
    selectAccount: (state) => state,
    selectUser: (state) => state.user,
    selectHasSessionEnded: (state) => state.user === null && state.ownerUid !== null,
  },
});

export const {
  signedIn,
  userRefreshed,
  deletionInterrupted,
  deletionAbandoned,
  changesQueued,
  accountChecked,
  cloudConfirmed,
} = accountSlice.actions;
export const { selectAccount, selectUser, selectHasSessionEnded } = accountSlice.selectors;
