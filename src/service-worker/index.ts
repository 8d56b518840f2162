// Written by hand rather than with Workbox, which deletes a release's files while a busy tab may still need them.
import type { Release } from '#contracts/page-data';
import type { PushMessage } from '#contracts/reminders';

declare const self: ServiceWorkerGlobalScope;
/** The gateway puts it before this script. */
declare const RELEASE: Release;

const PREFIX = 'yallega-';
const OWN_CACHE = PREFIX + RELEASE.id;
/** This release's files, and those of the two before it for tabs that have not reloaded. */
const RELEASES_KEPT = 3;
/** Spelled out, since this script can import no code that it shares with the app. */
const RIDE_PAGE = '/viaje';
const BUZZ = [500, 200, 500];
const PAGES = RELEASE.pages.map((page) => new RegExp(page));

const isVersioned = (path: string): boolean => path.startsWith('/assets/');
/** In any release's cache: an asset's name says what is in it. */
const cachedAsset = (path: string): Promise<Response | undefined> => caches.match(path, { ignoreVary: true });
const cachedHere = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: OWN_CACHE, ignoreVary: true });

async function install(): Promise<void> {
  const paths = [...new Set([RELEASE.shell, ...Object.values(RELEASE.shellsByCity ?? {}), ...RELEASE.files])];
  const files = await Promise.all(
    paths.map(async (path) => {
      const response = (isVersioned(path) && (await cachedAsset(path))) || (await fetch(path));
      if (!response.ok) throw new Error(`${path} could not be cached: HTTP ${response.status}`);
      // Read at once: an unread body holds one of the browser's few connections.
      return new Response(await response.blob(), response);
    }),
  );
  // Only now, so that a failed install leaves no cache behind. Caches are listed in the order of their making.
  await caches.delete(OWN_CACHE);
  const cache = await caches.open(OWN_CACHE);
  await Promise.all(files.map((file, index) => cache.put(paths[index], file)));
}

async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, -RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request, isKnown: boolean): Promise<Response> {
  const city = new URL(request.url).searchParams.get('city');
  const path = city && RELEASE.shellsByCity ? new Map(Object.entries(RELEASE.shellsByCity)).get(city) : RELEASE.shell;
  const shell = path === undefined ? undefined : await cachedHere(path);
  if (isKnown && shell) return shell;
  return fetch(request).catch(() => shell ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', ({ data }) => void (data === 'skipWaiting' && self.skipWaiting()));

// A browser ends the subscription of a site that shows nothing for a push, so this does not ask whether a page is open.
self.addEventListener('push', (event) => {
  // The gateway never sends an empty one, but a browser's tools can.
  if (!event.data) return;
  const { title, body, tag, url } = event.data.json() as PushMessage;
  const options = { body, tag, icon: RELEASE.icon, vibrate: BUZZ, requireInteraction: true, data: { url } };
  event.waitUntil(self.registration.showNotification(title, options));
});

async function open(path: string): Promise<unknown> {
  const { origin, href } = new URL(path, self.location.origin);
  const url = origin === self.location.origin ? href : `${self.location.origin}/`;
  const tabs = (await self.clients.matchAll({ type: 'window' })).filter(({ frameType }) => frameType !== 'nested');
  const tab = tabs.find((one) => one.url === url) ?? tabs.at(0);
  if (!tab) return self.clients.openWindow(url);
  await tab.focus();
  return tab.url === url ? tab : tab.navigate(url);
}

// An earlier release's notifications of a ride name no page.
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open((event.notification.data as { url?: string } | null)?.url ?? RIDE_PAGE));
});

// The API is left alone, and nothing is stored after the install.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search, searchParams } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin || pathname.startsWith('/v1/')) return;
  if (request.mode === 'navigate')
    event.respondWith(
      page(
        request,
        // The stored shell has the headers of a page that no other site may frame.
        !searchParams.has('embed') && PAGES.some((known) => known.test(pathname)),
      ),
    );
  else if (isVersioned(pathname)) event.respondWith(cachedAsset(pathname).then((file) => file ?? fetch(request)));
  else if (RELEASE.files.includes(pathname + search))
    event.respondWith(cachedHere(pathname + search).then((file) => file ?? fetch(request)));
});
