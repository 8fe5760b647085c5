import { PuzzleError } from '@puzzles/grid';
import type { Placement } from '@puzzles/hints/lazy';
import { boardOf, digitsOf, Session, type Board } from '@puzzles/play';
import { advance, solutionOf } from './diagram';
import { checkAnswer, checkExercise, type Exercise } from './exercise';

/**
 * An exercise being answered on a board, with a cursor and undo. Where the task is to eliminate,
 * entering a digit marks that candidate as eliminated, and the session keeps those marks as its notes.
 */
export class ExerciseSession extends Session {
  /** The exercise being answered. */
  readonly exercise: Exercise;

  constructor(exercise: Exercise) {
    checkExercise(exercise);
    const solution = solutionOf(exercise);
    if (!solution) throw new PuzzleError('BAD_PUZZLE', 'The board of this exercise has no solution.');
    super({ puzzle: exercise.puzzle, solution, level: null });
    this.exercise = exercise;
  }

  /** What the learner has placed or eliminated so far, as `judge` takes it. */
  get answer(): Placement[] {
    const { grid, notes } = this.board;
    if (this.exercise.task === 'eliminate')
      return notes.flatMap((marks, cell) => digitsOf(marks).map((value) => ({ cell, value })));
    return grid.flatMap((value, cell) =>
      value === null || this.puzzle.givens[cell] !== null ? [] : [{ cell, value }],
    );
  }

  /**
   * The board to draw for an answer. It has the exercise's notes unless the task is `place`.
   * Eliminated candidates stay in them, so that they can be drawn struck through.
   */
  boardWith(answer: readonly Placement[]): Board {
    const { exercise } = this;
    checkAnswer(exercise, answer);
    const { puzzle, notes } = exercise.task === 'eliminate' ? exercise : advance(exercise, answer);
    return boardOf(exercise.task === 'place' ? { grid: puzzle.givens } : { grid: puzzle.givens, notes });
  }

  /** Places a value under the cursor, or eliminates that candidate. The same one again takes it back. */
  override enter(value: number): void {
    const { task, notes } = this.exercise;
    if (task !== 'eliminate') super.enter(value);
    else if (notes[this.cursor].includes(value)) super.enter(value, true);
  }

  /** Does nothing, since the task decides what entering a digit does. */
  override toggleNotes(): void {}

  /** Does nothing, since the candidates are already there, and notes would count as eliminations. */
  override autoNotes(): void {}
}
