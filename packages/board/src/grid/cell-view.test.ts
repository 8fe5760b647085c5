import { Session } from '@puzzles/play';
import { generate } from '@puzzles/suguru-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsToRedraw, cellView } from './cell-view';

const deal = generate({ size: 5, level: 'easy', seed: 1 });
const CELLS = [...deal.solution.keys()];

const stateOf = (session, completed = []) => ({
  puzzle: session.puzzle,
  board: session.board,
  symbols: 'shapes',
  cursor: session.cursor,
  litDigit: null,
  faults: session.shownFaults,
  completed,
  won: session.solved,
  shades: null,
});

test('every cell whose view changes is redrawn', () => {
  const cell = fc.constantFrom(...CELLS);
  const action = fc.constantFrom('select', 'enter', 'enter', 'note', 'clear', 'undo', 'autoNotes', 'check');
  const step = fc.tuple(action, cell, fc.integer({ min: 1, max: 5 }), fc.array(cell, { maxLength: 2 }));
  fc.assert(
    fc.property(
      fc.constantFrom('wrong', 'rules', 'none'),
      fc.array(step, { minLength: 20 }),
      (marks, steps) => {
        const session = new Session(deal);
        session.setErrorMarks(marks);
        let before = stateOf(session);
        for (const [name, at, digit, completed] of steps) {
          if (name === 'select') session.select(at);
          else if (name === 'enter' || name === 'note') session.enter(digit, name === 'note');
          else session[name]();
          const after = stateOf(session, completed);
          const redrawn = cellsToRedraw(before, after);
          const kept = CELLS.filter((each) => !redrawn.includes(each));
          expect(kept.map((each) => cellView(after, each))).toEqual(
            kept.map((each) => cellView(before, each)),
          );
          before = after;
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a move redraws only its own cell, if it takes no notes', () => {
  const session = new Session(deal);
  const completed = [];
  const before = stateOf(session, completed);
  session.enter(deal.solution[session.cursor]);
  expect(cellsToRedraw(before, stateOf(session, completed))).toEqual([session.cursor]);
});
