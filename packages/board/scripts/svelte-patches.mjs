// Changes to Svelte's runtime in the builds that carry their own copy of it.

function patch(file, before, after) {
  return {
    name: `patch-svelte-${file}`,
    transform: {
      filter: { id: new RegExp(`svelte/src/internal/${file}\\.js$`) },
      handler(code) {
        const patched = code.replace(before, after);
        if (patched === code) this.error(`Svelte's ${file}.js no longer has ${before}.`);
        return patched;
      },
    },
  };
}

const refusesDeepState = {
  name: 'refuses-deep-state',
  enforce: 'pre',
  transform: {
    filter: { id: /\/board\/src\//, code: /\$state[(<]|\$bindable\b/ },
    handler() {
      this.error(
        'The elements are built without deep state. Use $state.raw, and a callback in place of $bindable.',
      );
    },
  },
};

/** The plugins that make the changes. */
export const sveltePatches = [
  // Every compiled component imports a module that reads the DOM at once, and servers and workers have none.
  patch('init-operations', 'init_operations();', "if (typeof Element !== 'undefined') $&"),
  // The elements are never rendered on a server. Once these flags cannot change, the code for hydration falls away.
  patch('client/dom/hydration', /\bhydrating\w* = value;/g, ''),
  // The board only ever replaces its state, so it needs no proxies.
  patch('client/proxy', 'export function proxy(value) {', '$& return value;'),
  refusesDeepState,
];
