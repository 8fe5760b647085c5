import adapter from '@sveltejs/adapter-static';
import { sources } from '../../config/sources.js';

// Longer names first, since an alias also matches every path below it.
const alias = Object.fromEntries(Object.entries(sources).sort(([a], [b]) => b.length - a.length));

// No page links to the iframe pages, so the crawler would not find them.
const frames = ['takuzu', 'suguru'].flatMap((game) => [`/embed/${game}/`, `/embed/${game}.html`]);

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    alias,
    prerender: { entries: ['/', '/404.html', ...frames] },
    serviceWorker: { register: false },
  },
};
