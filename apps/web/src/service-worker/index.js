// Stores the site in the visitor's languages, for use offline. A new version takes over once it is stored,
// and reloads nothing: open pages go on with the old files, which stay until those pages have closed.
import { LOCALES } from '@puzzles/grid';
import { base, version } from '$service-worker';
import { KEEP_SCANNER } from '../lib/site/keep-scanner';
import { localeOfPath } from '../lib/site/prefix';
import { translatePath, usualPath } from './paths';
import {
  ALL_PATHS,
  dropOldVersions,
  findStored,
  hasAnyScanner,
  storedLocales,
  storeLanguage,
  storeScanner,
  withoutBase,
} from './storage';
const INCOMPLETE = 'The update has not all arrived. It will be fetched again at the next visit.';
const openPages = () => self.clients.matchAll({ includeUncontrolled: true });
async function shownLocales() {
  return (await openPages())
    .map(({ url }) => new URL(url).pathname)
    .filter((path) => `${path}/`.startsWith(`${base}/`))
    .map((path) => usualPath(withoutBase(path)))
    .filter((path) => ALL_PATHS.includes(path))
    .map(localeOfPath);
}
async function hostAnswers() {
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  return response?.ok ?? false;
}
/**
 * The first version installs whatever is missing, since part of the site is better than none. An update must not
 * replace a copy that works with one that does not. But it goes ahead without a page that the host will not give,
 * or visitors would keep the old version for good.
 */
async function install() {
  const inUse = await storedLocales();
  for (const locale of new Set([...inUse, ...(await shownLocales())])) {
    const stored = await storeLanguage(locale);
    if (stored === 'all' || !self.registration.active || !inUse.includes(locale)) continue;
    if (stored === 'unusable' || !(await hostAnswers())) throw new Error(INCOMPLETE);
  }
  if ((await hasAnyScanner()) && !(await storeScanner()) && self.registration.active)
    throw new Error(INCOMPLETE);
  await self.skipWaiting();
}
/** Stores the language that a page shows, and tells the page whether all of it is there. */
async function answerPage({ data, ports: [reply] }) {
  const page = data;
  const stored = await storeLanguage(page.locale);
  reply?.postMessage(stored === 'all');
  const { installing, waiting } = self.registration;
  if (page.version === version && !installing && !waiting && (await openPages()).length === 1)
    await dropOldVersions();
}
/** Offline, a page that is not stored opens in a language that has it, or else a home page does. */
async function offlineRedirect({ pathname, search }) {
  const wanted = usualPath(withoutBase(pathname));
  for (const page of [wanted, '/'])
    for (const locale of [localeOfPath(wanted), ...LOCALES]) {
      const path = translatePath(page, locale);
      if (await findStored(path)) return Response.redirect(base + path + search);
    }
  return Response.error();
}
async function answer(request, url) {
  const stored = await findStored(withoutBase(url.pathname)).catch(() => null);
  if (stored) return stored;
  return request.destination === 'document'
    ? fetch(request).catch(() => offlineRedirect(url))
    : fetch(request);
}
self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === KEEP_SCANNER ? storeScanner() : answerPage(event)),
);
self.addEventListener('fetch', (event) => {
  const url = new URL(event.request.url);
  const ours = url.origin === location.origin && url.pathname.startsWith(`${base}/`);
  if (ours && event.request.method === 'GET') event.respondWith(answer(event.request, url));
});
