import { sveltekit } from '@sveltejs/kit/vite';
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite';
import { SOURCE_CONDITION } from '../../config/sources.js';
import { boardScripts } from './board-scripts.js';
import { chunks, lowerCaseNames, smallerLibraries, workerChunks } from './chunks.js';
import { finishSite } from './hosting/finish-site.js';

export default defineConfig({
  plugins: [boardScripts(), sveltekit(), lowerCaseNames(), chunks(), smallerLibraries(), finishSite()],
  resolve: { conditions: [SOURCE_CONDITION, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE_CONDITION, ...defaultServerConditions] } },
  build: { target: ['es2022', 'safari16.4'] },
  worker: { format: 'es', plugins: () => [workerChunks(), lowerCaseNames()] },
  server: { fs: { allow: ['../..'] } },
});
