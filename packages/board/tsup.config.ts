import { library } from '../../config/library';

// The types alone: the JavaScript needs Svelte's compiler, and scripts/build.mjs makes it.
export default library({
  entry: {
    index: 'src/element/contract.ts',
    react: 'src/element/react.ts',
    svelte: 'src/element/svelte.ts',
    vue: 'src/element/vue.ts',
  },
  dts: { only: true },
  clean: false,
});
