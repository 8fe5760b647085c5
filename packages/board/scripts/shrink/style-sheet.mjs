import { edit, nodesIn, parse, strings } from './syntax.mjs';

const LETTERS = [...'etnrisoaculdfphmgvybxwkjqz'];
const PROPERTY = /--pz-[\w-]+/g;
/** A property that a rule, an object of styles or a call sets, as opposed to one that `var()` reads. */
const SET_PROPERTY = /(?<!var\()--pz-[\w-]+/g;

/** Gives short names to the `--pz-` properties that the script sets. One that it only reads is for a page to set. */
function withShortProperties(code) {
  const names = [...new Set(code.match(SET_PROPERTY))];
  const free = ['', ...LETTERS].flatMap((first) => LETTERS.map((last) => `--_${first}${last}`));
  return code.replace(PROPERTY, (name) => free[names.indexOf(name)] ?? name);
}

/** Takes out what Lightning CSS leaves: spaces inside values with `var()`, and its switches for `light-dark()`. */
function tightened(css) {
  const tight = css.replace(/, | [*/] /g, (mark) => mark.trim());
  return tight.includes('var(--lightningcss') ? tight : tight.replace(/--lightningcss-\w+:[^;]*;/g, '');
}

/**
 * Shrinks the style sheet of a minified script, and moves it to the end, where it does not part code from the code
 * that is like it.
 */
export function withSmallerStyles(code) {
  const sheet = nodesIn(parse(code)).find(
    (node) => node.type === 'TemplateLiteral' && strings(node.quasis)[0].includes('.pz-element{'),
  );
  if (!sheet) throw new Error('The script has no style sheet.');
  const { start, end } = sheet;
  const rest = edit(code, [{ start, end, text: '(styleSheet())' }]);
  return withShortProperties(`${rest};function styleSheet(){return${tightened(code.slice(start, end))}}`);
}
