// Changes to Svelte's runtime and to Valibot, in the builds that carry their own copies. Each takes out something that
// our code never uses and a bundler cannot remove. The build fails if a new version no longer fits a change.

/** A plugin that makes replacements, each `[before, after]`, in one file of a library. */
function patch(file, ...replacements) {
  return {
    name: `patch-${file}`,
    transform: {
      filter: { id: new RegExp(`/node_modules/${file}$`) },
      handler(source) {
        return replacements.reduce((code, [before, after]) => {
          const patched = code.replace(before, after);
          if (patched === code) this.error(`${file} no longer has ${before}.`);
          return patched;
        }, source);
      },
    },
  };
}

const patchSvelte = (file, ...replacements) => patch(`svelte/src/internal/${file}.js`, ...replacements);

/** The replacement that gives a function of the top level another body. */
const body = (name, code) => [new RegExp(`(?<=function ${name}\\(.*\\{\\n)[^]*?^\\}`, 'm'), `${code}\n}`];

/** The changes that ask nothing of components, so that the site can have them too. */
export const generalPatches = [
  // Play reads only the path of an issue, and words its errors itself.
  patch(
    'valibot/dist/index.mjs',
    body(
      '_addIssue',
      `if (context.kind === 'schema') dataset.typed = false;
      (dataset.issues ??= []).push({ path: other?.path });`,
    ),
    body('_standardSchema', 'return schema;'),
    body('getGlobalConfig', 'return config$1 ?? {};'),
    [/^\t\t(reference|expects|async|message): .*,\n/gm, ''],
    [/(?<=_addIssue\(this, )"\w+"(, dataset, config\$1)(, \{ received: .* \}(?=\);))?/g, '0$1'],
  ),
  // Svelte parses classes and styles in case one is named twice, which ours never are.
  patchSvelte(
    'shared/attributes',
    body(
      'merge_classes',
      `const names = (part) =>
        part && typeof part === 'object' ? Object.keys(part).filter((name) => part[name]) : part || [];
      return [value].flat(Infinity).flatMap(names).join(' ');`,
    ),
    [/(?<=var new_style = '';[^]*?^\t\tif \(value\) \{\n)[^]*?^\t\t\}/m, "new_style = value + ';';\n}"],
  ),
];

/** What the elements are built without, as it appears in a compiled component, and what to use in its place. */
const LEFT_OUT = [
  [/\$\.(transition|animation)\(/, 'transitions and animations. Use CSS.'],
  [/\$\.(boundary|eager|pending)\(|\b(fork|getAbortSignal)\(/, 'asynchronous rendering. Use an effect.'],
  [/\$\.set_class\(.*, classes\w*, /, 'class: directives. Use class={[…]}.'],
  [/'xlink:|\[\s*'(math|template|foreignObject)',/, 'xlink:, <math>, <template> and <foreignObject>.'],
];

const refusesWhatIsLeftOut = {
  name: 'refuses-what-is-left-out',
  enforce: 'post',
  transform: {
    filter: { id: /\/board\/src\/.*\.svelte(\.ts)?$/ },
    handler(code) {
      const [, feature] = LEFT_OUT.find(([pattern]) => pattern.test(code)) ?? [];
      if (feature) this.error(`The elements are built without ${feature}`);
    },
  },
};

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

/** All the changes for the custom elements. */
export const elementPatches = [
  ...generalPatches,
  // Every compiled component imports a module that reads the DOM at once, and servers and workers have none.
  patchSvelte('init-operations', ['init_operations();', "if (typeof Element !== 'undefined') $&"]),
  // The elements are never rendered on a server. Once these flags cannot change, the code for hydration falls away.
  patchSvelte('client/dom/hydration', [/\bhydrating\w* = value;/g, '']),

  // The board only ever replaces its state, so it needs no proxies and no bound props.
  patchSvelte('client/proxy', body('proxy', 'return value;')),
  patchSvelte('client/reactivity/props', [/var bindable = .*;/, 'const bindable = false;']),
  refusesDeepState,

  // Transitions and animations.
  patchSvelte(
    'client/reactivity/effects',
    [/var (t|transitions) = effect\.nodes && effect\.nodes\.t;/g, 'const $1 = null;'],
    ['var remaining = transitions.length;', 'var remaining = 0;'],
  ),
  patchSvelte('client/dom/blocks/each', [/var is_animated = .*;/, 'const is_animated = false;']),
  // Asynchronous rendering.
  patchSvelte(
    'client/reactivity/batch',
    [/\b\w+\??\.is_fork\b(?! =)/g, 'false'],
    ['eager_effects_used && (flags', 'false && (flags'],
    body('defer_if_pending', 'return false;'),
  ),
  // Class directives.
  patchSvelte('shared/attributes', ['if (directives) {', 'if (false) {']),
  patchSvelte('client/dom/elements/class', ['else if (next_classes &&', 'else if (false &&']),
  // Rare kinds of markup.
  patchSvelte('client/dom/operations', ["key.startsWith('xlink:')", 'false']),
  patchSvelte('client/dom/template', [
    /(name|node_name\(element\)) === ('math'|'foreignObject'|TEMPLATE_TAG)/g,
    'false',
  ]),
  refusesWhatIsLeftOut,
];
