// Whatever a program passes in, the answer is a result or a PuzzleError, never an error from deep inside.
import * as grid from '@puzzles/grid';
import { expect, test } from 'vitest';
import * as play from '.';
import { SUGURU, TAKUZU } from './testing/deals';

const WRONG = [undefined, null, 3, 'binairo', {}, [], true];
const RIGHT = ['takuzu', TAKUZU, TAKUZU.puzzle, SUGURU.puzzle, TAKUZU.solution];
const ARGUMENTS = [...WRONG, ...RIGHT].flatMap((first) => WRONG.map((second) => [first, second]));

async function rawErrorsOf(call) {
  const messages = new Set();
  for (const values of ARGUMENTS) {
    try {
      await call(...values);
    } catch (error) {
      if (!(error instanceof grid.PuzzleError)) messages.add(error.message);
    }
  }
  return [...messages];
}

const isClass = (value) => String(value).startsWith('class');
// `addDays` and `isStarted` are the site's alone, and `PuzzleError` is not called by programs.
const functions = Object.entries({ ...grid, ...play }).filter(
  ([name, value]) => typeof value === 'function' && !['addDays', 'isStarted', 'PuzzleError'].includes(name),
);

test.each(functions)('%s', async (_, value) => {
  expect(
    await rawErrorsOf((...values) => (isClass(value) ? new value(...values) : value(...values))),
  ).toEqual([]);
});

const dealer = { generate: async () => TAKUZU, daily: async () => TAKUZU, prove: async () => TAKUZU };

test.each(
  [
    [
      () => new play.Session(TAKUZU),
      'restore select step enter paint setPosition countHint boardAfter faults setErrorMarks chooseKey useKey playHint',
    ],
    [
      () => new play.Progress(),
      'changeSettings games removeGame countLesson countSolve holdsRecord import unfinishedDaily streak',
    ],
    [() => new play.Table('takuzu', { dealer }), 'resume choose newPuzzle openDaily openShared openPosition'],
  ].flatMap(([make, methods]) => methods.split(' ').map((method) => [method, make])),
)('the method %s', async (method, make) => {
  const call = async (...values) => {
    const object = make();
    await object[method](...values);
    if (object.error) throw object.error;
  };
  expect(await rawErrorsOf(call)).toEqual([]);
});
