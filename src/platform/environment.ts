import type { Environment } from '#store/environment';

export const browserEnvironment = (storageId: string): Environment => ({
  storageId,
  apiUrl: location.origin,
  fetch: (input, init) => fetch(input, init),
  now: () => Date.now() / 1000,
  // Where storage is blocked, merely naming `localStorage` throws, so it is named only inside the calls.
  storage: {
    getItem: (key) => localStorage.getItem(key),
    setItem: (key, value) => localStorage.setItem(key, value),
    removeItem: (key) => localStorage.removeItem(key),
    onChange(listener) {
      addEventListener('storage', listener);
      // A page that comes back from the back-forward cache has missed those events.
      addEventListener('pageshow', listener);
    },
  },
});
