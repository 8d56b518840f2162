/**
 * Of several tabs, the one last seen guides: the others have no fixes, and would run ahead by the clock. When it
 * closes, another takes over. Returns the function that says whether it is this tab's turn.
 */
export function takingTurns(lock = 'yallega:ride'): () => boolean {
  if (!('locks' in navigator)) return () => true;
  let isOwnTurn = false;
  let latest = new AbortController();

  function ask(steals: boolean): void {
    latest.abort();
    const own = (latest = new AbortController());
    isOwnTurn = steals;
    const hold = (): Promise<never> => {
      isOwnTurn = true;
      return new Promise(() => undefined);
    };
    navigator.locks.request(lock, steals ? { steal: true } : { signal: own.signal }, hold).catch((error: unknown) => {
      if (own !== latest) return;
      // Stolen, or else locks are blocked here, and guiding twice is better than not at all.
      if (error instanceof DOMException && error.name === 'AbortError') ask(false);
      else isOwnTurn = true;
    });
  }

  document.addEventListener('visibilitychange', () => document.hidden || ask(true));
  ask(!document.hidden);
  return () => isOwnTurn;
}
