import { loadBasicLanguage, type BasicLanguage } from '@puzzles/board/unstable';
import type { Locale } from '@puzzles/grid';
import { base } from '$app/paths';
import { loadSiteMessages, type SiteMessages } from '$lib/site/messages';
import { localeOfPath } from '$lib/site/prefix';
import type { LayoutLoad } from './$types';

export const prerender = true;
export const trailingSlash = 'always';

export const load: LayoutLoad = async ({
  params,
  url,
  untrack,
}): Promise<{ language: BasicLanguage; site: SiteMessages }> => {
  // The error page gets no params, and offline it may have no English to fall back on.
  const locale: Locale = params.locale ?? untrack(() => localeOfPath(url.pathname.slice(base.length)));
  const [language, site] = await Promise.all([loadBasicLanguage(locale), loadSiteMessages(locale)]);
  return { language, site };
};
