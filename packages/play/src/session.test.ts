import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refusedAs } from '../../grid/src/testing/refusal';
import { digitsOf } from './board';
import { lineCounts } from './games/takuzu';
import { openSession } from './on-demand/open-session';
import { Session } from './session';
import { at, fill, put, SUGURU, TAKUZU } from './testing/deals';
import { testDevice, testTime } from './testing/device';

const row = ({ board, puzzle }, number) =>
  board.grid
    .slice((number - 1) * puzzle.width, number * puzzle.width)
    .map((value) => value ?? '.')
    .join('');
const notesAt = (session, name) => digitsOf(session.board.notes[at(session, name)]);
const marked = (session, fault, atOnce = true) =>
  [...session.faults(atOnce)].filter(([, faults]) => faults.includes(fault)).map(([cell]) => cell);
const withRows = (session, ...rows) => {
  const typed = [...rows.join('')].map((mark) => (mark === '.' ? null : Number(mark)));
  session.setPosition({ grid: [...typed, ...session.puzzle.givens.slice(typed.length)] });
};

describe('Takuzu', () => {
  test.each([
    [false, [1, 0, null]],
    [true, [0, 1, null]],
  ])('cycling with backwards %s gives %j', (backwards, expected) => {
    const session = new Session(TAKUZU);
    const seen = expected.map(() => (session.cycle(backwards), session.board.grid[0]));
    expect(seen).toEqual(expected);
  });

  test('the same key again clears the cell', () => {
    const session = new Session(TAKUZU);
    put(session, 'A1', 1);
    put(session, 'B1', 0);
    put(session, 'A1', 1);
    expect(row(session, 1)).toBe('.0..0.');
  });

  test('nothing changes a given', () => {
    const session = new Session(TAKUZU);
    put(session, 'E1', 1);
    session.cycle();
    session.clear();
    expect(session.attempt.moves).toEqual([]);
  });

  test('a drag stays in its row, skips givens and is one move', () => {
    const session = new Session(TAKUZU);
    session.select(at(session, 'B1'));
    session.cycle();
    for (const name of ['C1', 'D2', 'F3']) session.paint(at(session, name));
    expect([row(session, 1), row(session, 2)]).toEqual(['.11101', '00.1..']);
    session.undo();
    expect(session.board.grid).toEqual(TAKUZU.puzzle.givens);
  });

  test('a drag runs up a column, and ends with any other move', () => {
    const session = new Session(TAKUZU);
    session.select(at(session, 'F3'));
    session.cycle(true);
    session.paint(at(session, 'F1'));
    put(session, 'A1', 1);
    session.paint(at(session, 'F6'));
    expect([1, 2, 3, 4].map((number) => row(session, number))).toEqual([
      '1...00',
      '00.1.0',
      '1.1..0',
      '....1.',
    ]);
  });

  test('a cycled piece shows no error until settle is called', () => {
    const session = new Session(TAKUZU);
    session.select(at(session, 'B3'));
    session.cycle();
    expect(session.faults(true).size).toBe(0);
    session.settle();
    expect(marked(session, 'triple')).toEqual([12, 13, 14]);
  });

  test('a line with too many of a kind has all its cells marked', () => {
    const session = new Session(TAKUZU);
    withRows(session, '11.101');
    expect(marked(session, 'count')).toEqual([0, 1, 2, 3, 4, 5]);
    expect(session.faults(false).size).toBe(0);
  });

  test('both of two equal lines are marked', () => {
    const session = new Session(TAKUZU);
    withRows(session, '101100', '00.1..', '101100');
    expect(marked(session, 'twin-lines')).toEqual([0, 1, 2, 3, 4, 5, 12, 13, 14, 15, 16, 17]);
  });

  test('counters say what each line lacks', () => {
    const { rows, columns } = lineCounts(TAKUZU.puzzle, TAKUZU.puzzle.givens);
    expect(rows[1]).toEqual({ discs: 2, rings: 1, full: false });
    expect(columns[0]).toEqual({ discs: 1, rings: 2, full: false });
    expect(lineCounts(TAKUZU.puzzle, TAKUZU.solution).rows[0]).toEqual({ discs: 0, rings: 0, full: true });
  });
});

describe('Suguru', () => {
  test('a cell takes only the digits of its region', () => {
    const session = new Session(SUGURU);
    expect(session.valuesAt(at(session, 'D1'))).toEqual([1, 2]);
    put(session, 'D1', 3);
    expect(session.attempt.moves).toEqual([]);
  });

  test('notes go in by mode or one at a time, and come out the same way', () => {
    const session = new Session(SUGURU);
    put(session, 'C2', 1, true);
    session.toggleNotes();
    for (const digit of [3, 5, 1]) put(session, 'C2', digit);
    expect(notesAt(session, 'C2')).toEqual([3, 5]);
    expect(row(session, 2)).toBe('.....');
  });

  test('auto notes writes the candidates as one move', () => {
    const session = new Session(SUGURU);
    session.autoNotes();
    expect([notesAt(session, 'B1'), notesAt(session, 'D2')]).toEqual([
      [1, 3],
      [1, 2, 3, 5],
    ]);
    session.undo();
    expect(session.board.notes.filter(Boolean)).toEqual([]);
  });

  test('a digit is erased from the notes of the cells that see it, and undo brings them back', () => {
    const session = new Session(SUGURU);
    session.autoNotes();
    const before = session.board;
    put(session, 'C1', 1);
    const [touching, sameRegion, elsewhere] = ['B1', 'C3', 'A2'].map((name) => notesAt(session, name));
    expect([touching, sameRegion, elsewhere]).toEqual([[3], [2, 3, 4, 5], [1, 3]]);
    session.undo();
    expect(session.board).toEqual(before);
  });

  test('Check marks the wrong digits then on the board, until they change', () => {
    const session = new Session(SUGURU);
    put(session, 'B1', 3);
    expect([marked(session, 'wrong'), marked(session, 'wrong', false)]).toEqual([[1], []]);
    expect(session.check()).toBe(1);
    put(session, 'C1', 5);
    expect(marked(session, 'wrong', false)).toEqual([1]);
    put(session, 'B1', 2);
    expect(marked(session, 'wrong', false)).toEqual([]);
  });
});

describe('going back', () => {
  test('a new move drops what could be redone', () => {
    const session = new Session(TAKUZU);
    fill(session, 2);
    session.undo();
    put(session, 'F1', 0);
    session.redo();
    expect(row(session, 1)).toBe('1...00');
  });

  test('restart and the way back to a checkpoint can both be undone', () => {
    const session = new Session(TAKUZU);
    fill(session, 1);
    session.setCheckpoint();
    fill(session, 2);
    session.restart();
    expect(row(session, 1)).toBe('....0.');
    session.backToCheckpoint();
    expect(row(session, 1)).toBe('1...0.');
    session.undo();
    session.undo();
    expect(row(session, 1)).toBe('110.0.');
  });

  test('back to last correct ignores mistakes that were corrected, and counts as a hint', () => {
    const session = new Session(TAKUZU);
    put(session, 'A1', 0);
    put(session, 'A1', 1);
    put(session, 'B1', 0);
    put(session, 'C1', 0);
    expect(session.backToLastCorrect()).toBe(2);
    expect([row(session, 1), session.attempt.hints]).toEqual(['1...0.', 1]);
  });

  test('a hint asked for twice in one position counts once', () => {
    const session = new Session(TAKUZU);
    session.countHint('pair');
    session.countHint('pair');
    fill(session, 1);
    session.countHint('gap');
    expect(session.attempt).toMatchObject({ hints: 2, hinted: ['pair', 'gap'] });
  });
});

describe('the clock', () => {
  test('runs only while the game is visible, unpaused and unsolved', () => {
    const time = testTime();
    const session = new Session(TAKUZU, { time });
    const after = (act) => (act(), time.pass(1000), session.attempt.milliseconds);
    expect(after(() => fill(session, 1))).toBe(1000);
    expect(after(() => session.setPaused(true))).toBe(1000);
    expect(after(() => session.setVisible(false))).toBe(1000);
    expect(after(() => session.setPaused(false))).toBe(1000);
    expect(after(() => session.setVisible(true))).toBe(2000);
    expect(after(() => fill(session))).toBe(2000);
    expect(after(() => session.undo())).toBe(2000);
    expect(session.solved).toBe(true);
  });

  test('a paused game takes no moves', () => {
    const session = new Session(TAKUZU);
    session.setPaused(true);
    fill(session, 1);
    session.cycle();
    expect(session.attempt.moves).toEqual([]);
  });
});

test('a full board that breaks a rule is not a win', () => {
  const session = new Session(TAKUZU);
  put(session, 'A1', 0);
  fill(session);
  expect(session.solved).toBe(false);
});

test('the cursor stops at the edges', () => {
  const session = new Session(TAKUZU);
  session.step(-1, -1);
  expect(session.cursor).toBe(0);
  session.step(Infinity, 1);
  expect(session.cursor).toBe(11);
});

test.each([
  ['a changed given', { grid: SUGURU.solution.with(0, 1) }, 'A1 in grid must keep its given, 2.'],
  [
    'a digit above its region',
    { grid: SUGURU.solution.with(3, 3) },
    "D1 in grid must be null or a digit up to its region's size, 2, not 3.",
  ],
  [
    'a hole',
    { grid: SUGURU.solution.with(3, undefined) },
    "D1 in grid must be null or a digit up to its region's size, 2, not undefined.",
  ],
  ['a bad note', { grid: SUGURU.solution, notes: SUGURU.solution.map(() => [4]) }, 'The notes of A1 must be'],
  ['no position', null, 'grid'],
])('setPosition refuses %s', (_, position, message) => {
  expect(() => new Session(SUGURU).setPosition(position)).toThrow(
    expect.objectContaining({ code: 'BAD_PUZZLE', message: expect.stringContaining(message) }),
  );
});

test('setPosition takes sparse notes, and ignores notes in a Takuzu', () => {
  const suguru = new Session(SUGURU);
  suguru.setPosition({
    grid: SUGURU.puzzle.givens,
    notes: SUGURU.solution.map(() => Object.assign([], { 1: 1 })),
  });
  expect(notesAt(suguru, 'B1')).toEqual([1]);

  const takuzu = new Session(TAKUZU);
  takuzu.setPosition({ grid: TAKUZU.puzzle.givens, notes: TAKUZU.solution.map(() => [0, 1]) });
  expect(takuzu.attempt.moves).toEqual([]);
});

describe.each([TAKUZU, SUGURU])('a bare $puzzle.game', ({ puzzle, solution, level }) => {
  test('opens with its solution and level, and can continue an attempt', () => {
    const session = openSession(puzzle);
    expect([session.solution, session.level]).toEqual([solution, level]);
    fill(session, 2);
    expect(openSession(puzzle, { attempt: session.attempt }).board).toEqual(session.board);
  });

  test('is refused unless it is well-formed and has one solution', () => {
    const empty = { ...puzzle, givens: puzzle.givens.map(() => null) };
    expect(() => openSession(empty)).toThrow(refusedAs('NOT_UNIQUE', 'more than one'));
    expect(() => openSession(null)).toThrow(refusedAs('BAD_PUZZLE', 'null'));
    expect(() => openSession(puzzle, { atempt: {} })).toThrow(refusedAs('BAD_OPTION', 'atempt'));
  });

  test('passed to the constructor is pointed to openSession', () => {
    expect(() => new Session(puzzle)).toThrow(refusedAs('BAD_PUZZLE', 'openSession'));
  });
});

test('a deal with a wrong solution is refused', () => {
  expect(() => new Session({ ...TAKUZU, solution: TAKUZU.puzzle.givens })).toThrow(/not a solution/);
});

test.each([TAKUZU, SUGURU])(
  'any run of $puzzle.game moves survives a reload and undoes to the start',
  (deal) => {
    const cell = fc.nat(deal.solution.length - 1);
    const action = fc.oneof(
      fc.tuple(fc.constantFrom('select', 'paint'), cell),
      fc.tuple(fc.constant('enter'), fc.nat(5), fc.boolean()),
      fc.tuple(fc.constant('cycle'), fc.boolean()),
      fc.tuple(fc.constantFrom('clear', 'undo', 'redo', 'autoNotes', 'restart', 'toggleNotes')),
      fc.tuple(fc.constantFrom('setCheckpoint', 'backToCheckpoint', 'backToLastCorrect')),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(action, { maxLength: 60, size: 'max' }), async (actions) => {
        const device = testDevice();
        const [first, second] = [device.tab(deal.puzzle.game), device.tab(deal.puzzle.game)];
        await first.table.openShared(deal.puzzle);
        for (const [name, ...values] of actions) first.table.session[name](...values);
        await second.table.openShared(deal.puzzle);
        const { session } = second.table;
        expect(second.progress.troubles).toEqual([]);
        expect([session.board, session.attempt]).toEqual([
          first.table.session.board,
          first.table.session.attempt,
        ]);
        for (let left = session.attempt.played; left > 0; left--) session.undo();
        expect(session.board).toEqual({ grid: deal.puzzle.givens, notes: deal.solution.map(() => 0) });
      }),
    );
  },
);

test.each(['Hidden single', undefined])(
  'a hint is not counted under %s, which would spoil the save',
  (name) => {
    const session = new Session(SUGURU);
    expect(() => session.countHint(name)).toThrow(/cannot name a technique/);
    expect(session.attempt).toMatchObject({ hints: 0, hinted: [] });
  },
);

test.each([
  ['moves on this puzzle’s givens', { moves: [[[4, 1, 0]]], played: 1 }, 'another puzzle'],
  ['a checkpoint off the board', { checkpoint: [[36, 1, 0]] }, 'another puzzle'],
  ['a digit of the other game', { moves: [[[0, 3, 0]]], played: 1 }, 'another puzzle'],
  ['the code of another puzzle', { code: new Session(SUGURU).code }, 'another puzzle'],
  ['more moves played than made', { played: 1 }, 'more moves played'],
  ['a time that is no number', { milliseconds: '4:05' }, 'milliseconds'],
])('an attempt with %s is refused, and the board stays as it is', (_, change, cause) => {
  const session = new Session(TAKUZU);
  const attempt = { ...session.attempt, ...change };
  fill(session, 2);
  const { board } = session;
  expect(() => new Session(TAKUZU, { attempt })).toThrow(refusedAs('BAD_OPTION', cause));
  expect(() => session.restore(attempt)).toThrow(refusedAs('BAD_OPTION', cause));
  expect(session.board).toBe(board);
});

test('going back to the last correct position is no hint when nothing is wrong', () => {
  const session = new Session(TAKUZU);
  fill(session, 2);
  expect([session.backToLastCorrect(), session.attempt.hints]).toEqual([0, 0]);
});

test('a chosen key enters, pencils or erases in each cell that it is used on', () => {
  const session = new Session(SUGURU);
  session.useKey(6);
  expect([session.cursor, session.canUndo]).toEqual([6, false]);
  session.chooseKey(4);
  for (const cell of [0, 3, 6]) session.useKey(cell);
  expect(session.board.grid).toEqual(SUGURU.puzzle.givens.with(6, 4));
  session.useKey(11, true);
  session.toggleNotes();
  session.useKey(12);
  expect([session.position.notes[11], session.position.notes[12]]).toEqual([[4], [4]]);
  session.chooseKey('erase');
  session.useKey(6);
  session.chooseKey('erase');
  expect([session.board.grid[6], session.chosenKey]).toEqual([null, null]);
  expect(() => session.chooseKey(10)).toThrow(/key must be/);
});
