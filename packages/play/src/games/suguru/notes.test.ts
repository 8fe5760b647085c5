import { candidates, cellsSeenBy } from '@puzzles/suguru-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyHint, findClue } from '../../../../hints/src/lazy';
import { digitsOf } from '../../board';
import { Session } from '../../session';
import { at, put, SUGURU } from '../../testing/deals';

const { puzzle } = SUGURU;
const notesAt = (session, name) => digitsOf(session.board.notes[at(session, name)]);
const reloaded = ({ attempt }) => new Session(SUGURU, { attempt: JSON.parse(JSON.stringify(attempt)) });

function erase(session, name) {
  session.select(at(session, name));
  session.clear();
}

/** Auto notes, and then a wrong 5 in C2, which takes D2's true digit. */
function misled() {
  const session = new Session(SUGURU);
  session.autoNotes();
  put(session, 'C2', 5);
  expect(notesAt(session, 'D2')).not.toContain(5);
  return session;
}

test.each([
  ['Erase', (session) => session.clear()],
  ['the same digit', (session) => session.enter(5)],
  ['another digit', (session) => session.enter(3)],
  ['cycling', (session) => session.cycle()],
  [
    'a hint',
    (session) => session.playHint(applyHint(puzzle, session.position, findClue(puzzle, session.position))),
  ],
])('%s brings the notes back in the same move, after other moves and a reload', (_, remove) => {
  const first = misled();
  put(first, 'A2', 3);
  const session = reloaded(first);
  session.select(at(session, 'C2'));
  remove(session);
  expect(session.position.notes).toEqual(candidates(puzzle, session.board.grid));
  expect(findClue(puzzle, session.position).kind).toBe('step');
  session.undo();
  expect(session.board).toEqual(first.board);
});

test('setPosition gives exactly its position', () => {
  const session = misled();
  const position = { ...session.position, grid: puzzle.givens };
  session.setPosition(position);
  expect(session.position).toEqual(position);
});

test('notes that arrived while the digit stood come back whole', () => {
  const linked = new Session(SUGURU);
  linked.setPosition(misled().position);
  erase(linked, 'C2');
  expect(notesAt(linked, 'D2')).toContain(5);
});

test('a hint’s elimination stays', () => {
  const session = new Session(SUGURU);
  session.autoNotes();
  const { grid, notes } = session.position;
  const strike = (marks, cell) => marks.filter((digit) => digit !== 5 || ![2, 6].includes(cell));
  session.playHint({ grid, notes: notes.map(strike) });
  put(session, 'C2', 5);
  session.clear();
  expect(['C1', 'B2', 'D2'].map((name) => notesAt(session, name).includes(5))).toEqual([false, false, true]);
});

test('a cell whose notes went with a restart or a checkpoint gets no lone note back', () => {
  const session = misled();
  session.restart();
  put(session, 'C2', 5);
  session.setCheckpoint();
  session.clear();
  expect(session.position.notes.flat()).toEqual([]);
  session.autoNotes();
  session.backToCheckpoint();
  erase(session, 'C2');
  // Only C2 gets notes: those that it had when the checkpoint filled it.
  expect(session.position.notes).toEqual(puzzle.givens.map(() => []).with(7, [1, 2, 3, 4, 5]));
});

test('in any play the notes are the player’s own, less those that digits take', () => {
  const cell = fc.constantFrom(1, 2, 3, 5, 6, 7, 8, 11, 12, 13);
  const digit = fc.integer({ min: 1, max: 5 });
  const kinds = [
    'digit',
    'digit',
    'digit',
    'note',
    'note',
    'note',
    'erase',
    'erase',
    'auto',
    'undo',
    'reload',
  ];
  const actions = fc.array(fc.tuple(fc.constantFrom(...kinds), cell, digit), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(actions, (steps) => {
      let session = new Session(SUGURU);
      // The model keeps, for each move, the notes that the player would have if digits took none.
      const wanted = [puzzle.givens.map(() => [])];
      for (const [kind, cell, digit] of steps) {
        const { grid, notes } = session.position;
        const { played } = session.attempt;
        let next = [...wanted[played]];
        const forbidden = cellsSeenBy(puzzle, cell).some((seen) => grid[seen] === digit);
        session.select(cell);
        if (kind === 'digit') session.enter(digit);
        else if (kind === 'undo') session.undo();
        else if (kind === 'reload') session = reloaded(session);
        else if (kind === 'erase') {
          session.clear();
          if (grid[cell] === null) next[cell] = [];
        } else if (kind === 'note' && !forbidden) {
          session.enter(digit, true);
          const without = notes[cell].length === 1 ? [] : next[cell].filter((each) => each !== digit);
          next[cell] = notes[cell].includes(digit) ? without : [...next[cell], digit];
        } else if (kind === 'auto') {
          session.autoNotes();
          // The moves cannot tell Auto notes that changes one cell from the player's doing so.
          if (session.attempt.played > played && session.attempt.moves[played].length === 1) return;
          next = next.map(() => [1, 2, 3, 4, 5]);
        }
        if (session.attempt.played > played) wanted[played + 1] = next;
        const own = wanted[session.attempt.played];
        const open = candidates(puzzle, session.board.grid);
        expect(session.position.notes).toEqual(
          open.map((digits, at) => digits.filter((each) => own[at].includes(each))),
        );
      }
    }),
  );
});
