import { useSyncExternalStore } from 'react';

function onConnectionChange(listener: () => void): () => void {
  const stop = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, listener, { signal: stop.signal });
  return () => stop.abort();
}

export const useIsOnline = (): boolean =>
  useSyncExternalStore(
    onConnectionChange,
    () => navigator.onLine,
    () => true,
  );
