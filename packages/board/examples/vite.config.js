import vue from '@vitejs/plugin-vue';

export default {
  plugins: [vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.endsWith('-board') } } })],
  build: { rolldownOptions: { input: 'main.tsx', output: { entryFileNames: 'main.js' } }, assetsDir: '' },
};
