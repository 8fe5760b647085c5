/** Gzip finds repeats only within 32 kB, so modules of one kind stand together. Each is of the first kind that fits. */
const KINDS = [
  /packages\/grid\//,
  /core\/src\/(puzzle|code)/,
  /core\/src\/(count|rules)/,
  /core\/src\/(techniques|deduce)/,
  /core\/src\/generate\//,
  /core\/src\/(rat|solve)/,
  /core\/src\//,
  /packages\/games\//,
  /packages\/hints\/src\/(?!locales)/,
  /\/locales\//,
  /packages\/play\//,
  /packages\/board\/src\/(worker|engine)\//,
  // What leads to components is left for last.
  /packages\/board\/src\/(?!script|element\/(define|controller|mounted|shadow)|game\/(.*panels|hint-state|context|follow)).*\.ts$/,
  /node_modules\/lucide\//,
  /\.svelte$/,
];

/**
 * Makes `entry` import its `modules` kind by kind, after Svelte's runtime, whose own order must stay. A module still
 * comes after all that it imports.
 */
export function moduleOrder(entry, modules) {
  const kindOf = (id) => KINDS.findIndex((kind) => kind.test(id));
  const sorted = modules.filter((id) => kindOf(id) >= 0).sort((a, b) => kindOf(a) - kindOf(b));
  const imports = ['svelte', 'svelte/internal/client', ...sorted].map(
    (id) => `import ${JSON.stringify(id)};\n`,
  );
  return {
    name: 'module-order',
    transform: (code, id) => (id.endsWith(`/src/${entry}`) ? imports.join('') + code : null),
  };
}
