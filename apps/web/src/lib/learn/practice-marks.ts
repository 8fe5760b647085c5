import { clueMarks, nudgeMarks, type Mark, type Marks } from '@puzzles/board/unstable';
import type { Clue } from '@puzzles/hints/lazy';
import type { Exercise } from './exercise';
import type { Verdict } from './judge';

/** What is drawn over an exercise: the learner's strikes, where to look if they asked, and the verdict. */
export function practiceMarks(exercise: Exercise, nudge: Clue | null, verdict: Verdict | null): Marks | null {
  const { puzzle, strikes, answer } = exercise;
  const { kind, clue, entry, objection } = verdict ?? {};
  const marks = new Map(clue ? clueMarks(puzzle, puzzle.givens, clue) : nudge ? nudgeMarks(nudge) : []);
  const mark = (cell: number, more: Mark): void => void marks.set(cell, { ...marks.get(cell), ...more });
  if (strikes && kind !== 'shown')
    for (const { cell, value } of answer) mark(cell, { struck: [...(marks.get(cell)?.struck ?? []), value] });
  if (objection && 'cells' in objection) for (const cell of objection.cells) mark(cell, { role: 'evidence' });
  if (entry) mark(entry.cell, { role: kind === 'wrong' ? 'wrong' : 'focus' });
  return marks.size > 0 ? marks : null;
}
