import type { Call } from './call';

/** The rows of the table in api.ts that read a transport card. */
export const CARD_CALLS = {
  cardService: {
    method: 'GET',
    path: '/v1/card',
    summary: 'Whether a transport card’s passes can be read',
    answer: 'cardServiceSchema',
    cache: 'no-cache',
    app: { timeout: 5, retries: 0 },
  },
  cardRelay: {
    method: 'POST',
    path: '/v1/card/relay',
    summary: 'One step of reading a transport card’s passes',
    body: 'relayRequestSchema',
    answer: 'relayAnswerSchema',
    refusals: [400, 404, 502],
    cache: 'no-store',
  },
} as const satisfies Record<string, Call>;
