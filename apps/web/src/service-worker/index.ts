// Stores the site in the visitor's languages, for use offline. A new version takes over once all its files are
// stored, and reloads nothing: open pages go on with the old files, which stay until those pages have closed.
import { LOCALES, type Locale } from '@puzzles/grid';
import { base, build, files, prerendered, version } from '$service-worker';
import { localeOfPage, pathsFor, translatePath } from './paths';

declare const self: ServiceWorkerGlobalScope;

const CACHE_PREFIX = `puzzles:${base}:`;
const CACHE = CACHE_PREFIX + version;
/** Files under here have their content's hash in their name. */
const IMMUTABLE = `${base}/_app/immutable/`;

const withoutBase = (path: string): string => path.slice(base.length);
const homeOf = (locale: Locale): string => base + translatePath('/', locale);
const openPages = (): Promise<readonly Client[]> => self.clients.matchAll({ includeUncontrolled: true });

/** The languages that have been stored, by this version or an earlier one. */
async function storedLocales(): Promise<Locale[]> {
  const homes = await Promise.all(LOCALES.map((locale) => caches.match(homeOf(locale))));
  return LOCALES.filter((_, index) => homes[index]);
}

async function storeLanguage(locale: Locale): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (path: string): Promise<void> => {
    if (await cache.match(path, { ignoreVary: true })) return;
    const immutable = path.startsWith(IMMUTABLE);
    const unchanged = immutable && (await caches.match(path, { ignoreVary: true }));
    if (unchanged) await cache.put(path, unchanged);
    else await cache.add(new Request(path, { cache: immutable ? 'default' : 'no-cache' }));
  };
  const paths = pathsFor(locale, [...build, ...files].map(withoutBase), prerendered.map(withoutBase));
  const home = homeOf(locale);
  await Promise.all(paths.map((path) => base + path !== home && store(base + path)));
  // The home page comes last, because `storedLocales` takes it to mean that the whole language is stored.
  await store(home);
}

async function install(): Promise<void> {
  const shown = (await openPages())
    .map(({ url }) => new URL(url).pathname)
    .filter((path) => prerendered.includes(path));
  const locales = new Set([
    ...(await storedLocales()),
    ...shown.map((path) => localeOfPage(withoutBase(path))),
  ]);
  for (const locale of locales) await storeLanguage(locale);
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  if (self.registration.installing || self.registration.waiting || (await openPages()).length > 1) return;
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
}

/** Offline, a link in a language that was never visited opens in one that was. */
async function offlineRedirect({ pathname, search }: URL): Promise<Response> {
  const page = withoutBase(pathname).replace(/\/?$/, '/');
  for (const locale of [localeOfPage(page), ...LOCALES]) {
    const path = base + translatePath(page, locale);
    if (await caches.match(path, { cacheName: CACHE, ignoreVary: true }))
      return Response.redirect(path + search);
  }
  const [locale] = await storedLocales();
  return locale && homeOf(locale) !== pathname ? Response.redirect(homeOf(locale)) : Response.error();
}

async function answer(request: Request, url: URL): Promise<Response> {
  const cacheName = url.pathname.startsWith(IMMUTABLE) ? undefined : CACHE;
  const stored = await caches.match(url.pathname, { cacheName, ignoreVary: true });
  if (stored) return stored;
  return request.mode === 'navigate' ? fetch(request).catch(() => offlineRedirect(url)) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page reports its language and version once it has loaded.
self.addEventListener('message', (event) => {
  const page = event.data as { locale: Locale; version: string };
  if (page.version === version) event.waitUntil(storeLanguage(page.locale).then(dropOldVersions));
});

self.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  const ours = url.origin === location.origin && url.pathname.startsWith(`${base}/`);
  if (ours && event.request.method === 'GET') event.respondWith(answer(event.request, url));
});
