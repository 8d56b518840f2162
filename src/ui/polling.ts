import { useEffect } from 'react';
import type { Board } from '#contracts/arrivals';

/** The gateway answered without waiting for a slow source, whose answer should be there by then. */
const PENDING_REFRESH_MS = 1500;

/** A query's options: every so often while the page is visible, and at once on return or reconnection. */
export const pollingEvery = (pollingInterval: number) =>
  ({ pollingInterval, skipPollingIfUnfocused: true, refetchOnFocus: true, refetchOnReconnect: true }) as const;

export function useAskAgainIfPending(answer: Pick<Board, 'liveState'> | undefined, refetch: () => unknown): void {
  useEffect(() => {
    if (answer?.liveState !== 'pending') return;
    const timer = setTimeout(refetch, PENDING_REFRESH_MS);
    return () => clearTimeout(timer);
  }, [answer, refetch]);
}
