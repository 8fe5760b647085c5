// The offline copy of the site: one cache for each version. Paths here start after the site's base path.
import { LOCALES } from '@puzzles/grid';
import { base, build, files, prerendered, version } from '$service-worker';
import { prefixOf } from '../lib/site/prefix';
import { filesOf, IMMUTABLE, isScanner, usualPath } from './paths';
const CACHE_PREFIX = `puzzles:${base}:`;
const CACHE = CACHE_PREFIX + version;
/** Milliseconds. A browser gives up the whole installation if one request never ends. */
const FETCH_LIMIT = 60_000;
export const withoutBase = (path) => path.slice(base.length);
/** Every file of this version. */
export const ALL_PATHS = [...build, ...files, ...prerendered].map(withoutBase);
/** Every page of this version names these scripts, and no page of another version does. */
const ENTRY_SCRIPTS = ALL_PATHS.filter((path) => path.startsWith(`${IMMUTABLE}entry/`));
/** The stored file for a path. Code may come from any version, since pages of an earlier one may still be open. */
export async function findStored(path) {
  const stored = path.startsWith(IMMUTABLE)
    ? await caches.match(base + path, { ignoreVary: true })
    : await caches.match(base + usualPath(path), { cacheName: CACHE, ignoreVary: true });
  // A browser refuses to show a page from a response that came through a redirect. A copy has no such history.
  return stored?.redirected ? new Response(stored.body, stored) : stored;
}
/** Whether a host has sent the file that was asked for, and not an error, a login page or another version. */
async function isGenuine(path, response) {
  if (!response.ok) return false;
  if (!path.endsWith('/')) return !response.headers.get('content-type')?.startsWith('text/html');
  if (usualPath(withoutBase(new URL(response.url).pathname)) !== path) return false;
  const html = await response.clone().text();
  return ENTRY_SCRIPTS.every((script) => html.includes(script));
}
async function storeFile(cache, path) {
  if (await cache.match(base + path, { ignoreVary: true })) return true;
  const immutable = path.startsWith(IMMUTABLE);
  const unchanged = immutable && (await findStored(path));
  const signal = AbortSignal.timeout(FETCH_LIMIT);
  const response =
    unchanged || (await fetch(base + path, { cache: immutable ? 'default' : 'no-cache', signal }));
  if (!unchanged && !(await isGenuine(path, response))) {
    // A body that nobody reads would hold on to its connection.
    await response.body?.cancel();
    return false;
  }
  await cache.put(base + path, response);
  return true;
}
/** Stores whatever a language still lacks. A file that cannot be had holds up no other, and is tried next time. */
export async function storeLanguage(locale) {
  const cache = await caches.open(CACHE);
  const missingOf = async (paths) => {
    const stored = await Promise.all(paths.map((path) => storeFile(cache, path).catch(() => false)));
    return paths.filter((_, index) => !stored[index]);
  };
  const { code, catalogues, pages, optional } = filesOf(locale, ALL_PATHS);
  const missingCode = await missingOf(code);
  // A stored page is taken to mean that its language can be shown, so none is stored without its words.
  if (catalogues.some((path) => missingCode.includes(path))) return 'unusable';
  const [missingPages] = await Promise.all([missingOf(pages), missingOf(optional)]);
  if (missingCode.length > 0 || missingPages.length === pages.length) return 'unusable';
  return missingPages.length > 0 ? 'some' : 'all';
}
/** The languages that have been stored, by this version or an earlier one, which may have `/pt-BR/` with capitals. */
export async function storedLocales() {
  const has = async (home) => Boolean(await caches.match(base + home, { ignoreVary: true }));
  const stored = await Promise.all(
    LOCALES.map(async (locale) => (await has(prefixOf(locale))) || has(`/${locale}/`)),
  );
  return LOCALES.filter((_, index) => stored[index]);
}
/** Stores this version's scanner, and says whether it is there. */
export async function storeScanner() {
  const cache = await caches.open(CACHE);
  const stored = ALL_PATHS.filter(isScanner).map((path) => storeFile(cache, path).catch(() => false));
  return (await Promise.all(stored)).every(Boolean);
}
/** Whether a scanner has been stored, by this version or an earlier one. */
export async function hasAnyScanner() {
  for (const name of await caches.keys()) {
    const requests = name.startsWith(CACHE_PREFIX) ? await (await caches.open(name)).keys() : [];
    if (requests.some(({ url }) => isScanner(withoutBase(new URL(url).pathname)))) return true;
  }
  return false;
}
export async function dropOldVersions() {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
}
