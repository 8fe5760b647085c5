import adapter from '@sveltejs/adapter-static';
import { sources } from '../../config/sources.js';

// Longer names first, since an alias also matches every path below it.
const alias = Object.fromEntries(Object.entries(sources).sort(([a], [b]) => b.length - a.length));

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter(),
    alias,
    prerender: { entries: ['/', '/404.html'] },
    serviceWorker: { register: false },
  },
};
