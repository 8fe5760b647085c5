// The page for iframes. It is plain HTML, since a sandboxed frame may not load the app's module scripts.
import { loadLanguage } from '@puzzles/board/unstable';
import { GAME_NAMES } from '@puzzles/games';
import frame from '$lib/embed/frame.html?raw';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

export const entries: EntryGenerator = () => GAME_NAMES.map((game) => ({ game }));

export const GET: RequestHandler = async ({ params: { game } }) => {
  const { messages } = await loadLanguage('en');
  const html = frame.replaceAll('%game%', game).replaceAll('%name%', messages.games[game]);
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
};
