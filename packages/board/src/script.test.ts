import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { internalNames } from '../scripts/shrink/internal-names.mjs';
import { withRepeatingNames } from '../scripts/shrink/local-names.mjs';
import { minify } from '../scripts/shrink/minify.mjs';
import { withSmallerStyles } from '../scripts/shrink/style-sheet.mjs';

test('what hosts, storage and the browser see is not internal', () => {
  const seen = [
    'givens',
    'distinctLines',
    'regions',
    'chainStrikes',
    'nudge',
    'newPuzzle',
    'connectedCallback',
  ];
  const stored = ['savedAt', 'hinted', 'mistakesShown', 'begunOnItsDay', 'focusCellSize', 'onlyInASchema'];
  const names = internalNames('looseObject({ onlyInASchema: 1 })');
  expect([...seen, ...stored].filter((name) => names.has(name))).toEqual([]);
  expect(names).toContain('runInWorker');
});

test('minifying keeps the names in strings and in other scripts, and drops the rest', () => {
  const script = `(function () {
    class Counter {
      runningTotal;
      constructor(runningTotal) { this.runningTotal = runningTotal; }
      neverCalled() { return 'unreachable'; }
      calledByName() { return this.runningTotal; }
      calledByOthers() { const { runningTotal = 0 } = this; return { runningTotal }.runningTotal + 1; }
    }
    globalThis.counter = new Counter(2);
    globalThis.total = ['calledByName'].map((name) => counter[name]())[0];
  })();`;
  const companion = 'total + counter.calledByOthers()';
  const code = minify(script, [companion]);
  expect(code).not.toMatch(/runningTotal|unreachable/);
  expect(runInNewContext(`${code};${companion}`)).toBe(5);
});

test('a custom property keeps its name if it is public, or if only a page sets it', () => {
  const css =
    '.pz-element{--pz-gap:var(--puzzle-gap, 4px);top:calc(var(--pz-gap) * var(--pz-rows) - var(--pz-around))}';
  expect(runInNewContext(withSmallerStyles(`["--pz-rows", \`${css}\`].join(" ")`))).toBe(
    '--_e .pz-element{--_t:var(--puzzle-gap,4px);top:calc(var(--_t)*var(--_e) - var(--pz-around))}',
  );
});

const letters = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];

test.each([
  ['a closure', '(a => b => c => a - b * c)(1)(2)(3)'],
  ['a global', '(e = 1, (z => z + e)(2))'],
  [
    'a key that is a name too',
    '(z => { let { y = 2, x } = { x: z }; return Object.keys({ z, y }) + x + y })(1)',
  ],
  ['a var in a block', '(() => { { let z = 1; { var y } } return y })()'],
  ['a function in a block', '(z => (() => { { function y() {} } return z })())(1)'],
  ['a catch that ignores its error', '(() => { try { throw 1 } catch (z) { let y = 2; return y } })()'],
  ['a default value', '(z => ((y = z) => { var x = 2; return x + y })())(1)'],
  ['a class', '(z => { class y { static of = () => [y.length, z] } return y.of() })(1)'],
  ['a named function', '(function z(y) { return y && y + z(y - 1) })(3)'],
  ['eval', '(z => eval("z"))(1)'],
  [
    'every letter at once',
    `(${letters.map((name) => `${name} => `).join('')}[${letters}])${letters.map((_, at) => `(${at})`).join('')}`,
  ],
])('choosing other letters keeps the meaning of %s', (_, code) => {
  const result = (script) => JSON.stringify(runInNewContext(script));
  expect(result(withRepeatingNames(code))).toBe(result(code));
});

test('code that is alike gets the same letters', () => {
  const [first, second] = withRepeatingNames('a=>a.size-1;(a,b)=>b.size-1').split(';');
  expect(second.split('=>')[1]).toBe(first.split('=>')[1]);
});
