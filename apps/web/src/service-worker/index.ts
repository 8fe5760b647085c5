// Keeps the site offline in the visitor's languages. A new version takes over as soon as it is whole, and
// reloads nothing: pages of the old one go on with the old files, which stay until those pages have closed.
import { LOCALES, type Locale } from '@puzzles/grid';
import { base, build, files, prerendered, version } from '$service-worker';
import { localeOfPage, pathsFor, translatePath } from './plan';

declare const self: ServiceWorkerGlobalScope;

const CACHES = `puzzles:${base}:`;
const CACHE = CACHES + version;
/** Files under here have their content's hash in their name. */
const IMMUTABLE = `${base}/_app/immutable/`;

const inSite = (path: string): string => path.slice(base.length);
const homeOf = (locale: Locale): string => base + translatePath('/', locale);
const openPages = (): Promise<readonly Client[]> => self.clients.matchAll({ includeUncontrolled: true });

/** The languages that have been kept, by this version or an earlier one. */
async function keptLocales(): Promise<Locale[]> {
  const homes = await Promise.all(LOCALES.map((locale) => caches.match(homeOf(locale))));
  return LOCALES.filter((_, index) => homes[index]);
}

async function keep(locale: Locale): Promise<void> {
  const cache = await caches.open(CACHE);
  const store = async (path: string): Promise<void> => {
    if (await cache.match(path, { ignoreVary: true })) return;
    const immutable = path.startsWith(IMMUTABLE);
    const unchanged = immutable && (await caches.match(path, { ignoreVary: true }));
    if (unchanged) await cache.put(path, unchanged);
    else await cache.add(new Request(path, { cache: immutable ? 'default' : 'no-cache' }));
  };
  const paths = pathsFor(locale, [...build, ...files].map(inSite), prerendered.map(inSite));
  const home = homeOf(locale);
  await Promise.all(paths.map((path) => base + path !== home && store(base + path)));
  // Last, since it is the sign that a language is whole.
  await store(home);
}

async function install(): Promise<void> {
  const shown = (await openPages())
    .map(({ url }) => new URL(url).pathname)
    .filter((path) => prerendered.includes(path));
  const locales = new Set([...(await keptLocales()), ...shown.map((path) => localeOfPage(inSite(path)))]);
  for (const locale of locales) await keep(locale);
  await self.skipWaiting();
}

async function dropOldVersions(): Promise<void> {
  if (self.registration.installing || self.registration.waiting || (await openPages()).length > 1) return;
  for (const name of await caches.keys())
    if (name.startsWith(CACHES) && name !== CACHE) await caches.delete(name);
}

/** Offline, a link in a language that was never visited opens in one that was. */
async function standIn({ pathname, search }: URL): Promise<Response> {
  const page = inSite(pathname).replace(/\/?$/, '/');
  for (const locale of [localeOfPage(page), ...LOCALES]) {
    const path = base + translatePath(page, locale);
    if (await caches.match(path, { cacheName: CACHE, ignoreVary: true }))
      return Response.redirect(path + search);
  }
  const [locale] = await keptLocales();
  return locale && homeOf(locale) !== pathname ? Response.redirect(homeOf(locale)) : Response.error();
}

async function answer(request: Request, url: URL): Promise<Response> {
  const cacheName = url.pathname.startsWith(IMMUTABLE) ? undefined : CACHE;
  const kept = await caches.match(url.pathname, { cacheName, ignoreVary: true });
  if (kept) return kept;
  return request.mode === 'navigate' ? fetch(request).catch(() => standIn(url)) : fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// Each page says which language and version it is.
self.addEventListener('message', (event) => {
  const page = event.data as { locale: Locale; version: string };
  if (page.version === version) event.waitUntil(keep(page.locale).then(dropOldVersions));
});

self.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  const ours = url.origin === location.origin && url.pathname.startsWith(`${base}/`);
  if (ours && event.request.method === 'GET') event.respondWith(answer(event.request, url));
});
