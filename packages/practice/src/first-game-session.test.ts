import { cellName } from '@puzzles/grid';
import { expect, test } from 'vitest';
import { FirstGameSession } from './index';

const cursorOf = ({ cursor, puzzle }) => cellName(cursor, puzzle.width);

test.each([
  ['takuzu', [1, 0, 0, 0, 1, 0], 'D4 C4 C6 F6 B4 B5'],
  ['suguru', [1, 4, 5, 3], 'E3 D5 B2 E2'],
])('the guided moves of the first %s are made by their values alone', (game, values, cells) => {
  const session = new FirstGameSession(game);
  const visited = values.map((value) => {
    const name = cursorOf(session);
    session.enter(value);
    expect(session.isAhead).toBe(false);
    return name;
  });
  expect(visited.join(' ')).toBe(cells);
  expect(session.firstGame.movesMade(session.board.grid)).toBe(4);
});

test('the cursor stays on a mistake, and is on the guided cell after a restore', () => {
  const session = new FirstGameSession('takuzu');
  session.enter(1);
  const { attempt } = session;
  session.select(session.puzzle.givens.indexOf(null));
  const elsewhere = session.cursor;
  session.enter(1 - session.solution[elsewhere]);
  expect(session.cursor).toBe(elsewhere);
  expect(session.isAhead).toBe(false);
  session.enter(session.solution[elsewhere]);
  expect(session.isAhead).toBe(true);
  session.restore(attempt);
  expect(cursorOf(session)).toBe('C4');
});

test('nothing makes a note', () => {
  const session = new FirstGameSession('suguru');
  const cell = session.cursor;
  session.autoNotes();
  session.toggleNotes();
  session.enter(1, true);
  expect(session.board.grid[cell]).toBe(1);
  expect(session.board.notes.filter(Boolean)).toEqual([]);
  expect(session.notesMode).toBe(false);
});
