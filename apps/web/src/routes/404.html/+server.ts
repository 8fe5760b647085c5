import { LOCALES } from '@puzzles/grid';
import { loadSiteMessages } from '$lib/site/messages';
import type { RequestHandler } from './$types';
import page from './page.html?raw';

export const prerender = true;

/** The page that static hosts show for an unknown address. It is served at any depth, so it cannot link to assets. */
export const GET: RequestHandler = async (): Promise<Response> => {
  const translations: Record<string, { notFound: string; toHome: string }> = {};
  for (const locale of LOCALES) {
    const { notFound, toHome } = await loadSiteMessages(locale);
    translations[locale] = { notFound, toHome };
  }
  const html = page
    .replaceAll('%notFound%', translations.en.notFound)
    .replace('%toHome%', translations.en.toHome)
    .replace('%translations%', encodeURIComponent(JSON.stringify(translations)));
  return new Response(html, { headers: { 'content-type': 'text/html' } });
};
