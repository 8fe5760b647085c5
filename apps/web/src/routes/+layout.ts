import { loadBasicLanguage, type BasicLanguage } from '@puzzles/board/unstable';
import type { Locale } from '@puzzles/grid';
import { loadSiteMessages, type SiteMessages } from '$lib/site/messages';
import type { LayoutLoad } from './$types';

export const prerender = true;
export const trailingSlash = 'always';

export const load: LayoutLoad = async ({
  params,
}): Promise<{ language: BasicLanguage; site: SiteMessages }> => {
  const locale: Locale = params.locale ?? 'en';
  const [language, site] = await Promise.all([loadBasicLanguage(locale), loadSiteMessages(locale)]);
  return { language, site };
};
