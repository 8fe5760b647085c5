// What the lesson components share, and how they use the board.
import {
  clueMarks,
  nudgeMarks,
  readingOf,
  type Mark,
  type Marks,
  type Reading,
} from '@puzzles/board/unstable';
import type { Puzzle } from '@puzzles/games';
import type { Hint } from '@puzzles/hints/lazy';
import type { Exercise, PracticeTechnique, Feedback, Placement, ShownAnswer } from '@puzzles/practice';
import type { Difficulty } from '$lib/guide/difficulties';

/** The name under which a finished first game is saved. Practice is saved under the technique's id. */
export const FIRST_GAME = 'first-game';

/** A technique's lesson as the learn page lists it. */
export interface ListedLesson {
  id: PracticeTechnique;
  summary: string;
}

/** What the learn page lists for one game. */
export interface Syllabus {
  firstPuzzle: Puzzle;
  levels: { level: Difficulty; techniques: ListedLesson[] }[];
  /** The lessons for puzzles with signs, and the words of a link to the guide's patterns. */
  signs?: { title: string; techniques: ListedLesson[]; patternsTitle: string; patternsSummary: string };
}

/** The feedback in parts, if it gives `reason` and that is read so. Its own sentences join the first and the last part. */
export function feedbackReading({ text }: Feedback, reason: Hint, at: number): Reading | null {
  const [before, after = ''] = text.split(reason.text);
  const parts = reason.parts?.map((part, index, all) => ({
    ...part,
    text: (index === 0 ? before : '') + part.text + (index === all.length - 1 ? after : ''),
  }));
  return readingOf({ ...reason, parts }, at);
}

/** What is drawn over an exercise: the learner's eliminations, where to look if they asked, and the feedback. */
export function practiceMarks(
  { puzzle, task }: Exercise,
  answer: Placement[],
  hint: ShownAnswer | null,
  feedback: Feedback | null,
  reading: Reading | null,
): Marks | null {
  const { kind, clue, entry, obstacles = [] } = feedback ?? {};
  const marks = new Map(
    clue ? clueMarks(puzzle, puzzle.givens, clue, reading) : hint ? nudgeMarks(hint.clue) : [],
  );
  const mark = (cell: number, more: Mark): void => void marks.set(cell, { ...marks.get(cell), ...more });
  if (task === 'eliminate' && kind !== 'shown')
    for (const { cell, value } of answer) mark(cell, { struck: [...(marks.get(cell)?.struck ?? []), value] });
  for (const cell of obstacles) mark(cell, { role: 'evidence' });
  if (entry) mark(entry.cell, { role: kind === 'wrong' ? 'wrong' : 'focus' });
  return marks.size > 0 ? marks : null;
}
