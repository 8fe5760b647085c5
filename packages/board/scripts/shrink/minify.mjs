import swc from '@swc/core';
import { minifySync } from 'vite';
import { TARGET } from '../bundle.mjs';
import { internalNames } from './internal-names.mjs';
import { withRepeatingNames } from './local-names.mjs';
import { withoutBareFields, withoutUnusedMethods, withShortNames } from './properties.mjs';
import { nodesIn, parse, propertyNames, strings, usedPropertyNames } from './syntax.mjs';

function without(names, others) {
  const rest = new Set(names);
  for (const name of others) rest.delete(name);
  return rest;
}

function oxc(code, options) {
  const result = minifySync('script.js', code, { compress: { target: TARGET }, ...options });
  if (result.errors.length > 0) throw new Error(`The script cannot be minified: ${result.errors[0].message}`);
  return result.code;
}

/** Minifies a whole classic script, which shares objects with no other code than its `companions`. */
export function minify(script, companions) {
  const names = internalNames(script);
  const shared = companions.flatMap((companion) => nodesIn(parse(companion)));
  const removable = without(names, usedPropertyNames(shared));
  const renamable = without(names, [...propertyNames(shared), ...strings(shared)]);
  let code = withoutBareFields(script);
  // A removed method may have been the last to use a function, and that function the last to use another method.
  for (let pruned; (pruned = withoutUnusedMethods(code, removable)) !== code;) {
    code = oxc(pruned, { mangle: false });
  }
  code = withShortNames(code, renamable);
  // SWC inlines more than Oxc, whose names and syntax compress better.
  code = oxc(
    swc.minifySync(code, { ecma: 2022, compress: { passes: 3, keep_fargs: false }, mangle: false }).code,
  );
  return withRepeatingNames(code);
}
