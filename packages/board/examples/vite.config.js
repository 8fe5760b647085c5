import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';

export default {
  plugins: [
    svelte({ configFile: false }),
    vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.endsWith('-board') } } }),
  ],
  build: { rolldownOptions: { input: 'main.tsx', output: { entryFileNames: 'main.js' } }, assetsDir: '' },
};
