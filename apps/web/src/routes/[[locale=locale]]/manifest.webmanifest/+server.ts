import { loadLanguage } from '@puzzles/board/unstable';
import { GAME_NAMES } from '@puzzles/games';
import { json } from '@sveltejs/kit';
import { loadHomeMessages } from '$lib/home/messages';
import { loadSiteMessages } from '$lib/site/messages';
import type { RequestHandler } from './$types';

export const prerender = true;

/** The web app manifest of one language. Its addresses are relative, so that it works under any base path. */
export const GET: RequestHandler = async ({ params: { locale = 'en' } }): Promise<Response> => {
  const [{ messages }, site, home] = await Promise.all([
    loadLanguage(locale),
    loadSiteMessages(locale),
    loadHomeMessages(locale),
  ]);
  const root = locale === 'en' ? './' : '../';
  return json({
    name: `Puzzles: ${home.title}`,
    short_name: 'Puzzles',
    description: home.description,
    lang: locale,
    // An installed app is known by this address, so it keeps the capitals of `pt-BR`.
    start_url: locale === 'en' ? root : `${root}${locale}/`,
    scope: root,
    display: 'standalone',
    background_color: '#f9f6ef',
    theme_color: '#f9f6ef',
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `${root}icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
    shortcuts: GAME_NAMES.map((game) => ({
      name: site.daily.title(messages.games[game]),
      url: `${game}/daily/`,
    })),
  });
};
