import { blankPuzzle, withSize } from '@puzzles/games';
import { readSolverLink, signPlaces, solverLinkFields } from '@puzzles/grid/internal';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { inputFor } from '../games';
import { Editor } from './editor.svelte';
import { typeKey } from './keys';

// Without Svelte's compiler, state is a plain field, and what is derived needs a getter.
const plain = (value) => value;
vi.stubGlobal('$state', Object.assign(plain, { raw: plain }));
vi.stubGlobal('$derived', plain);

function editorOf(draft = blankPuzzle('takuzu', 4, 4)) {
  const editor = new Editor(() => {});
  Object.defineProperty(editor, 'input', { get: () => inputFor(editor.draft) });
  editor.open(draft);
  return editor;
}

const shift = (editor, key) => typeKey(editor, { key, code: key, shiftKey: true });

test.each([true, false])(
  'a sign lets lines repeat, and leaves no trace when it goes (%s)',
  (distinctLines) => {
    const blank = { ...blankPuzzle('takuzu', 4, 4), distinctLines };
    const editor = editorOf(blank);
    for (const same of [true, false]) {
      editor.cycleSign([0, 1]);
      expect(editor.draft).toEqual({ ...blank, distinctLines: false, signs: [{ cells: [0, 1], same }] });
    }
    editor.cycleSign([0, 1]);
    expect(editor.draft).toStrictEqual(blank);
  },
);

test('a rule that is chosen after the first sign stays', () => {
  const editor = editorOf();
  editor.cycleSign([0, 1]);
  editor.change(editor.input.distinctLines.toggled);
  editor.cycleSign([0, 1]);
  editor.cycleSign([2, 6]);
  editor.cycleSign([0, 1]);
  expect(editor.draft).toMatchObject({ distinctLines: true, signs: [{ cells: [2, 6], same: true }] });
});

test('one Undo takes back a sign with its rule, and each change of one sign is named', () => {
  const editor = editorOf();
  editor.cycleSign([1, 5], true);
  const signed = editor.draft;
  expect(signed.signs).toEqual([{ cells: [1, 5], same: false }]);
  editor.undo();
  expect([editor.draft, editor.changedPlace]).toEqual([blankPuzzle('takuzu', 4, 4), [1, 5]]);
  editor.redo();
  expect([editor.draft, editor.changedPlace]).toEqual([signed, [1, 5]]);
  editor.enter(1);
  expect(editor.changedPlace).toBeNull();
  editor.clear();
  expect(editor.draft).toStrictEqual(blankPuzzle('takuzu', 4, 4));
});

test('Shift and an arrow change a sign only while the tool is on, and never at the edge', () => {
  const editor = editorOf();
  shift(editor, 'ArrowRight');
  expect([editor.cursor, editor.draft.signs]).toEqual([1, undefined]);
  editor.enteringSigns = true;
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Escape']) shift(editor, key);
  expect([editor.cursor, editor.enteringSigns]).toEqual([1, false]);
  expect(editor.draft.signs).toEqual([
    { cells: [0, 1], same: true },
    { cells: [1, 5], same: false },
  ]);
});

test('with the tool on, = or x and then an arrow put that sign on that side, and never a piece', () => {
  const editor = editorOf();
  const type = (keys) => keys.split(' ').forEach((key) => typeKey(editor, { key, code: key }));
  editor.enteringSigns = true;
  type('x ArrowRight ArrowRight x ArrowUp = Escape ArrowDown X Shift ArrowLeft');
  // A German keyboard has = on the key of the 0.
  typeKey(editor, { key: '=', code: 'Digit0', shiftKey: true });
  type('ArrowDown');
  expect(editor.draft).toEqual({
    ...blankPuzzle('takuzu', 4, 4),
    distinctLines: false,
    signs: [
      { cells: [0, 1], same: false },
      { cells: [4, 5], same: false },
      { cells: [5, 9], same: true },
    ],
  });
  type('Escape x');
  expect(editor.draft.givens[5]).toBe(1);
});

test('only an odd square offers the extra disc, and loses it with its shape', () => {
  const { toggled } = inputFor(blankPuzzle('takuzu', 5, 5)).extraDisc;
  expect(toggled.extraDisc).toBe(true);
  expect(inputFor(toggled).extraDisc.toggled).toStrictEqual(blankPuzzle('takuzu', 5, 5));
  expect(inputFor(withSize(toggled, 5, 7)).extraDisc).toBeUndefined();
  expect(inputFor(withSize(toggled, 6, 6)).extraDisc).toBeUndefined();
  expect(inputFor({ ...blankPuzzle('takuzu', 5, 7), extraDisc: true }).extraDisc.on).toBe(true);
});

test('any signs come back from their link', () => {
  const side = fc.integer({ min: 2, max: 6 });
  fc.assert(
    fc.property(side, side, fc.array(fc.nat(), { maxLength: 30 }), (width, height, taps) => {
      const editor = editorOf(blankPuzzle('takuzu', width, height));
      const places = signPlaces({ width, height });
      for (const tap of taps) editor.cycleSign(places[tap % places.length]);
      expect(readSolverLink(`#${new URLSearchParams(solverLinkFields(editor.draft))}`)).toStrictEqual(
        editor.draft,
      );
    }),
  );
});

test('Enter after a typed row changes nothing, and a second Enter places a piece', () => {
  const editor = editorOf(blankPuzzle('takuzu', 2, 2));
  const type = (...keys) => keys.forEach((key) => typeKey(editor, { key, code: key }));
  type('1', ' ', 'Enter', ' ', ' ', 'Enter');
  expect(editor.draft.givens).toEqual([1, null, null, null]);
  type('Enter');
  expect(editor.draft.givens).toEqual([1, null, null, 1]);
});
