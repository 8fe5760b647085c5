import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { boardScripts } from './board-scripts.js';
import { chunks, workerChunks } from './chunks.js';

export default defineConfig({
  plugins: [boardScripts(), sveltekit(), chunks()],
  define: { 'import.meta.env.SITE_URL': JSON.stringify(process.env.SITE_URL ?? '') },
  build: { target: ['es2022', 'safari16.4'] },
  worker: { format: 'es', plugins: () => [workerChunks()] },
  server: { fs: { allow: ['../..'] } },
});
