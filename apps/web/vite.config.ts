import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { SOURCE_CONDITION } from '../../config/sources.js';
import { boardScripts } from './board-scripts.js';
import { chunks, workerChunks } from './chunks.js';

export default defineConfig({
  plugins: [boardScripts(), sveltekit(), chunks()],
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
  define: { 'import.meta.env.SITE_URL': JSON.stringify(process.env.SITE_URL ?? '') },
  build: { target: ['es2022', 'safari16.4'] },
  worker: { format: 'es', plugins: () => [workerChunks()] },
  server: { fs: { allow: ['../..'] } },
});
