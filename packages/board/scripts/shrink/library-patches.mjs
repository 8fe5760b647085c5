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

/** The same for a method of a class. */
const method = (name, code) => [new RegExp(`(?<=^\\t${name}\\(.*\\{\\n)[^]*?^\\t\\}`, 'm'), `${code}\n}`];

/** The same for the members of a class. */
const members = (name, code) => [new RegExp(`(?<=class ${name} \\{\\n)[^]*?^\\}`, 'm'), `${code}\n}`];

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
  [/\$\.set_style\(.*, \[/, 'important styles.'],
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
  // Of each step in the path of an issue, play reads only the key.
  patch(
    'valibot/dist/index.mjs',
    [/\btype: "\w+",\s+origin: "\w+",\s+input,\s+(key\b[^,]*),\s+value\b.*/g, '$1'],
    [/^\t+(input|expected): .*,\n(?=\t+(expected|path): )/gm, ''],
  ),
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
    // What is paused is destroyed at once.
    body('resume_effect', ''),
  ),
  patchSvelte(
    'client/dom/blocks/each',
    [/var is_animated = .*;/, 'const is_animated = false;'],
    ['done.length === length', 'true'],
    ['if (group) {', 'if (false) {'],
    ['done.push(effect);', ''],
    [/state\.outrogroups !== null/g, 'false'],
  ),
  // Asynchronous rendering.
  patchSvelte(
    'client/reactivity/batch',
    [/\b\w+\??\.is_fork\b(?! =)/g, 'false'],
    ['eager_effects_used && (flags', 'false && (flags'],
    body('defer_if_pending', 'return false;'),
    [/this\.#is_deferred\(\)/g, 'false'],
    [/\b(this|batch)\.(merge_requests|#pending) !== null|batch\.#decremented\.length > 0/g, 'false'],
    [/this\.#deferred\?\.resolve\(\);|!this\.#pending\?\.size &&/g, ''],
  ),
  // With neither, nothing has to wait, so a block replaces its content at once and never keeps a second one aside.
  patchSvelte(
    'client/dom/blocks/branches',
    members(
      'BranchManager',
      `#key;
    #effect;
    constructor(anchor) { this.anchor = anchor; }
    ensure(key, fn) {
      const shown = this.#effect;
      if (shown && key === this.#key) return;
      this.#effect = fn && branch(() => fn(this.anchor));
      this.#key = key;
      if (shown) pause_effect(shown);
    }`,
    ),
  ),
  patchSvelte(
    'client/dom/blocks/each',
    [/var defer = .*;/, 'const defer = false;'],
    ['batch.has_skipped_branches', 'false'],
    [/(?<=\t)(state\.)?pending\.(set|delete)\(.*\);/g, ''],
    [' && state.pending.size === 0', ''],
    [/var preserved_effects = .*;/, ''],
    ['preserved_effects?.has(e)', 'false'],
    [/\bdestroy_unselected\(\);/g, ''],
  ),
  patchSvelte(
    'client/reactivity/batch',
    method('#skips', 'return (effect.f & EFFECT_OFFSCREEN) !== 0;'),
    method('#run_callbacks', 'callbacks?.forEach((_, fn) => fn(this)); callbacks?.clear();'),
  ),
  // The boundary around the whole has no content for waiting or failure, so every error is thrown.
  patchSvelte(
    'client/dom/blocks/boundary',
    members(
      'Boundary',
      `constructor(node, props, children) {
        block(() => { branch(() => children(node)); Batch.ensure(); }, flags);
      }`,
    ),
  ),
  patchSvelte('client/error-handling', ['while (effect !== null) {', 'while (false) {']),
  // A shortcut for moving many items of a list, which ours never do.
  patchSvelte(
    'client/dom/blocks/each',
    ['matched.length < stashed.length', 'false'],
    [/\b(matched|stashed)( = \[\]|\.push\(\w+\));(?<!var .*)/g, ''],
  ),
  // Checks that effects are made in a component, which the site's tests of the same components make.
  patchSvelte('client/reactivity/effects', body('validate_effect', '')),
  // Class directives.
  patchSvelte('shared/attributes', ['if (directives) {', 'if (false) {']),
  patchSvelte('client/dom/elements/class', ['else if (next_classes &&', 'else if (false &&']),
  // Important styles.
  patchSvelte('shared/attributes', ['Array.isArray(styles)', 'false']),
  patchSvelte('client/dom/elements/style', ['Array.isArray(next_styles)', 'false']),
  // Rare kinds of markup. Only another custom element would need an attribute set as a property.
  patchSvelte(
    'client/dom/elements/attributes',
    ['get_setters(element).has(attribute)', 'false'],
    body('get_attributes', 'return (element[ATTRIBUTES_CACHE] ??= {});'),
  ),
  patchSvelte('client/dom/operations', ["key.startsWith('xlink:')", 'false'], [/\bis \? /g, 'false ? ']),
  patchSvelte('client/dom/template', [
    /(name|node_name\(element\)) === ('math'|'foreignObject'|TEMPLATE_TAG)/g,
    'false',
  ]),
  refusesWhatIsLeftOut,
];
