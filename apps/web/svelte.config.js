import adapter from '@sveltejs/adapter-static';
import { sources } from '../../config/sources.js';

// Longer names first, since an alias also matches every path below it.
const alias = Object.fromEntries(Object.entries(sources).sort(([a], [b]) => b.length - a.length));

// These let several builds stand side by side.
const { SITE_OUT_DIR = 'build', SITE_WORK_DIR = '.svelte-kit' } = process.env;

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: adapter({ pages: SITE_OUT_DIR }),
    outDir: SITE_WORK_DIR,
    alias,
    prerender: { entries: ['/', '/404.html'], handleHttpError: 'warn' },
    serviceWorker: { register: false },
  },
};
