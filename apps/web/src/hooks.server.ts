import type { Handle } from '@sveltejs/kit';

/** Gives each prerendered page its `lang`, and has it preload its font with its scripts and styles. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) => html.replace('%lang%', event.params.locale ?? 'en'),
    preload: ({ type }) => type === 'js' || type === 'css' || type === 'font',
  });
