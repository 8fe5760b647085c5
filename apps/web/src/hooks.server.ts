import type { Handle } from '@sveltejs/kit';

export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%lang%', event.params.locale ?? 'en'),
    preload: ({ type }) => type === 'js' || type === 'css' || type === 'font',
  });
