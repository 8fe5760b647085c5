import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { internalNames } from '../scripts/shrink/internal-names.mjs';
import { minify } from '../scripts/shrink/minify.mjs';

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
