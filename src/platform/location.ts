import { useEffect, useSyncExternalStore } from 'react';
import type { Point } from '#contracts/common';

export type LocationProblem = 'error' | 'denied' | 'disabled';
export type DeviceLocation =
  | { state: 'idle' }
  | { state: 'loading' }
  | { state: LocationProblem }
  | { state: 'found'; point: Point; accuracyMetres: number; foundAtMs: number };

const FRESH_MS = 30_000;
const PROBLEMS: Partial<Record<number, LocationProblem>> = { 1: 'denied', 2: 'disabled' };

// Kept out of the store, where it goes only as the end of a trip that the rider plans.
let current: DeviceLocation = { state: 'idle' };
let asking: Promise<DeviceLocation> | undefined;
const listeners = new Set<() => void>();

function publish(location: DeviceLocation): DeviceLocation {
  current = location;
  for (const listener of listeners) listener();
  return location;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A rider who asks again wants a new fix, not the last one. */
const askDevice = (isFirst: boolean): Promise<DeviceLocation> =>
  new Promise((resolve) => {
    if (!('geolocation' in navigator)) return resolve({ state: 'disabled' });
    navigator.geolocation.getCurrentPosition(
      ({ coords: { latitude: lat, longitude: lng, accuracy } }) =>
        resolve({ state: 'found', point: { lat, lng }, accuracyMetres: accuracy, foundAtMs: Date.now() }),
      ({ code }) => resolve({ state: PROBLEMS[code] ?? 'error' }),
      { enableHighAccuracy: true, timeout: 15_000, maximumAge: isFirst ? FRESH_MS : 0 },
    );
  });

/** Asks the device, and the rider if they have not been asked. It never rejects. */
export function locate(): Promise<DeviceLocation> {
  const isFirst = current.state === 'idle';
  // A fresh position stays on screen meanwhile; an old one may be the other end of a ride.
  if (current.state !== 'found' || Date.now() - current.foundAtMs > 4 * FRESH_MS) publish({ state: 'loading' });
  return (asking ??= askDevice(isFirst).then((location) => {
    asking = undefined;
    return publish(location);
  }));
}

async function locateIfAllowed(): Promise<void> {
  try {
    if ((await navigator.permissions.query({ name: 'geolocation' })).state === 'granted') await locate();
  } catch {
    // Some web views cannot say, and the rider then has to ask.
  }
}

/** `ask` locates on mount and on return to the app; `ifAllowed` does so only where it raises no prompt. */
export function useDeviceLocation(when: 'ask' | 'ifAllowed' | 'onRequest' = 'onRequest'): DeviceLocation {
  useEffect(() => {
    if (when === 'onRequest') return;
    void (when === 'ask' ? locate() : locateIfAllowed());
    const onReturn = (): void => void (document.hidden || locateIfAllowed());
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [when]);
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => current,
  );
}

export const problemOf = ({ state }: DeviceLocation): LocationProblem | undefined =>
  state === 'error' || state === 'denied' || state === 'disabled' ? state : undefined;
