import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { holdSchema, storedReminderSchema, type Hold, type Obstacle, type Reminder } from '#contracts/stored-reminder';
import { defaultsOf, listOf, type SliceFormat } from '../persistence/format';
import { riderLeft } from './rider';

interface RemindersState {
  list: Reminder[];
  /** What the gateway or the wrapper has still to be told to forget. */
  released: Hold[];
}

export const remindersFormat: SliceFormat<RemindersState> = {
  name: 'reminders',
  upgrades: [],
  fields: { list: listOf(storedReminderSchema), released: listOf(holdSchema) },
  isPrecious: true,
};

function release({ released }: RemindersState, { pushId, tags = [] }: Hold = {}): void {
  if (pushId !== undefined) released.push({ pushId });
  if (tags.length > 0) released.push({ tags });
}

function cancel(state: RemindersState, isCancelled: (reminder: Reminder) => boolean): void {
  for (const { hold, asked } of state.list.filter(isCancelled)) {
    release(state, hold);
    release(state, asked);
  }
  state.list = state.list.filter((reminder) => !isCancelled(reminder));
}

const find = ({ list }: RemindersState, id: string): Reminder | undefined =>
  list.find(({ reminderId }) => reminderId === id);

type About<Fields> = PayloadAction<{ reminderId: string } & Fields>;

export const remindersSlice = createSlice({
  name: 'reminders',
  initialState: defaultsOf(remindersFormat),
  reducers: {
    reminderSet(state, { payload }: PayloadAction<Reminder>) {
      state.list.push(payload);
    },
    reminderCancelled(state, { payload }: About<object>) {
      cancel(state, ({ reminderId }) => reminderId === payload.reminderId);
    },
    /** Its vehicle has left, and whoever held it drops it unasked. */
    reminderExpired(state, { payload }: About<object>) {
      state.list = state.list.filter(({ reminderId }) => reminderId !== payload.reminderId);
    },
    reminderRevised(
      state,
      { payload }: About<Partial<Pick<Reminder, 'time' | 'runId' | 'repeat' | 'isTold' | 'asked'>>>,
    ) {
      Object.assign(find(state, payload.reminderId) ?? {}, payload);
    },
    /** The hold that it replaces is released, and so is one that came after its reminder was cancelled. */
    reminderHeld(state, { payload: { reminderId, hold, obstacle } }: About<{ hold?: Hold; obstacle?: Obstacle }>) {
      const reminder = find(state, reminderId);
      if (!reminder) return release(state, hold);
      release(state, { pushId: reminder.hold?.pushId });
      Object.assign(reminder, { hold, obstacle });
      if (hold) delete reminder.asked;
    },
    holdForgotten(state, { payload }: PayloadAction<Hold>) {
      state.released = state.released.filter(
        ({ pushId, tags }) => pushId !== payload.pushId || tags?.[0] !== payload.tags?.[0],
      );
    },
  },
  extraReducers(builder) {
    // A ride outlasts a session that expires, and so does its warning to get off.
    builder.addCase(riderLeft, (state, { payload }) =>
      cancel(state, ({ purpose }) => purpose !== 'alight' || !payload.keepsUnsent),
    );
  },
  selectors: { selectReminders: (state) => state.list, selectReleased: (state) => state.released },
});

export const { reminderSet, reminderCancelled, reminderExpired, reminderRevised, reminderHeld, holdForgotten } =
  remindersSlice.actions;
export const { selectReminders, selectReleased } = remindersSlice.selectors;
