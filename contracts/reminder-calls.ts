import type { Call } from './call';

/** The rows of the table in api.ts that are about reminders. */
export const REMINDER_CALLS = {
  reminderKey: {
    method: 'GET',
    path: '/v1/reminders/key',
    summary: 'The key with which a browser subscribes to this gateway’s pushes',
    answer: 'reminderKeySchema',
    refusals: [503],
    cache: 'no-cache',
  },
  addReminder: {
    method: 'POST',
    path: '/v1/reminders',
    summary: 'Sends a push some time before a vehicle leaves a stop',
    body: 'reminderRequestSchema',
    bodyLimit: 8192,
    answer: 'reminderSchema',
    status: 201,
    refusals: [400, 404, 422, 429, 503],
    cache: 'no-store',
  },
  cancelReminder: {
    method: 'DELETE',
    path: '/v1/reminders/:id',
    summary: 'Cancels a reminder. One that has been sent, and does not repeat, is no longer there',
    status: 204,
    refusals: [404, 503],
    cache: 'no-store',
  },
} as const satisfies Record<string, Call>;
