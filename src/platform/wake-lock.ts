import { hasHost, tellHost } from './bridge';

let holds = 0;
let lock: WakeLockSentinel | undefined;
let isAsking = false;

/** A browser takes the lock back when the page is hidden, and may refuse it to save the battery. */
async function takeLock(): Promise<void> {
  if (!('wakeLock' in navigator) || document.hidden || isAsking || lock?.released === false) return;
  isAsking = true;
  lock = await navigator.wakeLock.request('screen').catch(() => undefined);
  isAsking = false;
  if (holds === 0) dropLock();
}

function dropLock(): void {
  lock?.release().catch(() => undefined);
  lock = undefined;
}

/** Safari may grant the lock only after a touch. */
const CHANCES = ['visibilitychange', 'click'];
const retake = (): void => void takeLock();

function setAwake(isOn: boolean): void {
  if (hasHost()) return tellHost('keepAwake', { isOn });
  for (const event of CHANCES) document[isOn ? 'addEventListener' : 'removeEventListener'](event, retake);
  if (isOn) retake();
  else dropLock();
}

/** Keeps the screen on, where the device allows it, until the function that it returns is called. */
export function keepAwake(): () => void {
  let isHeld = true;
  if (++holds === 1) setAwake(true);
  return () => {
    if (isHeld && --holds === 0) setAwake(false);
    isHeld = false;
  };
}
