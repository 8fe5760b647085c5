// The page for iframes. It is plain HTML, since a sandboxed frame may not load the app's module scripts.
import { loadLanguage } from '@puzzles/board/unstable';
import frame from '$lib/embed/frame.html?raw';
import type { RequestHandler } from './$types';

export const prerender = true;
export const trailingSlash = 'always';

export const GET: RequestHandler = async ({ params: { game } }) => {
  const { messages } = await loadLanguage('en');
  const html = frame.replaceAll('%game%', game).replaceAll('%name%', messages.games[game]);
  // Only with exactly this type does SvelteKit write the page as a folder's index.html.
  return new Response(html, { headers: { 'content-type': 'text/html' } });
};
