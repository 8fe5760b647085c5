// The checks' tools run for seconds, and spend a fifth of that optimising code that will hardly run again.
// NODE_OPTIONS refuses this flag, so check.mjs preloads this file. Later releases of V8 lack the flag.
if (process.versions.v8.startsWith('11.'))
  process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=1000000');
