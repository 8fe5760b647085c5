import { analyse, encode, puzzleNumber, type Puzzle } from '@puzzles/games';
import { applyHint, findCluesFrom, type AnyPosition } from '@puzzles/hints/lazy';
import { boardOf, moveBetween, openSession } from '@puzzles/play';
import { readPasted } from './read-pasted';
import type { Walkthrough } from './walkthrough';

/** The cells whose notes Check would call wrong. It lets off those that lack their digit because of a wrong one nearby. */
function cellsWithLostNotes(puzzle: Puzzle, position: AnyPosition): number[] {
  const session = openSession(puzzle);
  session.setPosition(position);
  session.check();
  return [...session.shownFaults].flatMap(([cell, faults]) => (faults.includes('lost-note') ? cell : []));
}

function walkthrough(puzzle: Puzzle, position: AnyPosition | null = null): Walkthrough {
  const lost = position ? cellsWithLostNotes(puzzle, position) : [];
  const steps: Walkthrough['steps'] = [];
  let reached = position ?? { grid: puzzle.givens };
  let lastErasure: Walkthrough['steps'][number] | undefined;
  for (const clue of findCluesFrom(puzzle, reached)) {
    const before = boardOf(reached);
    reached = applyHint(puzzle, reached, clue);
    const step = { clue, move: moveBetween(before, boardOf(reached)) };
    // As in a game, the notes that wrong digits took come back when those are erased, and are no fault of their own.
    if (lastErasure && clue.kind === 'lost-note' && !lost.includes(clue.focus[0]))
      lastErasure.move = [...lastErasure.move, ...step.move];
    else steps.push(step);
    if (clue.kind === 'mistake') lastErasure = step;
  }
  return { position, steps, code: encode(puzzle), number: puzzleNumber(puzzle) };
}

/** What the solver's worker does. */
export const work = { readPasted, analyse: analyse<Puzzle['game']>, walkthrough };

export type Work = typeof work;
