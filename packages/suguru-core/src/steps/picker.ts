import { nearest } from '@puzzles/grid/internal';
import { boardAt, digitsOf, maskOf, type Bitboard } from '../bitboard';
import type { Position, Puzzle } from '../puzzle';
import { changeNotes } from '../rules';
import type { DeepStep, Placement, PointingStep, Step } from '../step';
import { applyStep, easiestToSee, stepsOf } from './find';
import { boardWithTrustedNotes, isLeftOut } from './notes';
import { bestReveal } from './reveal';
import { premisesOfAny, shortestPaths, simplestSingles } from './useful';

/** What one hint says. */
export interface Picked {
  step: DeepStep;
  /** Other digits of the same region that point at the same cells. */
  alsoPointing: PointingStep[];
  /** The candidates that the step needs gone, and that no digit on the board rules out. */
  reliesOn: Placement[];
  /** What the notes of the struck cells leave out without a reason. Once it is back, those notes are trusted. */
  restore: Placement[];
}

/** Picks the steps to give as hints, one after another, from a checked position that has no mistake or lost note. */
export class StepPicker {
  private readonly puzzle: Puzzle;
  private readonly solution: readonly number[];
  /** The candidates that the digits alone leave. */
  private readonly plain: Bitboard;
  /** Each cell's notes as the player has them. */
  private readonly notes: (readonly number[])[];
  /** Whether the notes may leave out what only a deep what-if rules out. */
  private trustsDeep = false;
  /** The candidates that the trusted notes leave too. Most hints need none, so it is made when one does. */
  private noted: Bitboard | undefined;

  constructor(puzzle: Puzzle, { grid, notes }: Position, solution: readonly number[]) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.plain = boardAt(puzzle, { grid }) as Bitboard;
    this.notes = grid.map((_, cell) => notes?.[cell] ?? []);
  }

  /** The candidates of a cell that the hints take it to have. */
  candidatesOf(cell: number): number[] {
    return digitsOf((this.noted ?? this.plain).candidates[cell]);
  }

  /**
   * A single, or else the first step on the shortest way to one, and of equally simple ones the nearest to
   * the cell `near`. `null` if there is none.
   */
  next(near?: number): Picked | null {
    const plainSingles = simplestSingles(this.plain);
    if (plainSingles.length > 0) {
      return { step: this.choose(plainSingles, near), alsoPointing: [], reliesOn: [], restore: [] };
    }
    for (;;) {
      const step = this.stepFromNotes(near);
      if (!step) return null;
      const picked = this.complete(step);
      const changes = step.place.length + picked.restore.length > 0;
      if (changes || !step.eliminate.every((candidate) => isLeftOut(this.notes, candidate))) return picked;
      // The player has struck this already, in an order that the check of the notes did not find.
      applyStep(this.notedBoard(), step);
    }
  }

  /** The digit to give away when there is no step. */
  reveal(): Placement {
    return bestReveal(this.notedBoard(), this.solution);
  }

  /** Moves on past a hint. */
  apply({ place, eliminate, restore }: Pick<Step, 'place' | 'eliminate'> & { restore: Placement[] }): void {
    const { notes, plain } = this;
    changeNotes(notes, { eliminate, restore }, (cell) => digitsOf(plain.candidates[cell]));
    applyStep(plain, { place, eliminate: [] });
    if (this.noted) applyStep(this.noted, { place, eliminate });
  }

  private notedBoard(): Bitboard {
    return (this.noted ??= boardWithTrustedNotes(
      this.puzzle,
      this.plain.toGrid(),
      this.notes,
      this.trustsDeep,
    ));
  }

  private choose(singles: Step[], near?: number): Step {
    const easiest = easiestToSee(this.plain, singles);
    return near === undefined
      ? easiest
      : nearest(this.plain, near, [easiest, ...singles], ({ place }) => place);
  }

  private stepFromNotes(near?: number): DeepStep | null {
    const board = this.notedBoard();
    const singles = simplestSingles(board);
    if (singles.length > 0) return this.choose(singles, near);
    const paths = shortestPaths(board, { deep: true, solution: this.solution });
    const goal = paths.at(0)?.at(-1)?.step;
    if (!goal?.place.length && !this.trustsDeep) {
      // Here hints strike candidates by deep what-ifs, so the notes may show that they have done so before.
      this.trustsDeep = true;
      this.noted = undefined;
      return this.stepFromNotes(near);
    }
    if (!goal) return null;
    const firsts = paths.map(([{ step }]) => step);
    if (near === undefined) return firsts[0];
    const equallySimple = firsts.filter(({ technique }) => technique === firsts[0].technique);
    return nearest(board, near, equallySimple, ({ place, eliminate }) => [...place, ...eliminate]);
  }

  /** The steps in which other digits of a region point at the cells that `step` strikes from. */
  private pointingWith(step: PointingStep): PointingStep[] {
    const board = this.notedBoard();
    const targets = step.eliminate.map(({ cell }) => cell);
    return (stepsOf(board, 'pointing', [step.region]) as PointingStep[])
      .filter(
        ({ digit, cells }) =>
          digit !== step.digit && cells.every((a) => targets.every((b) => board.touch(a, b))),
      )
      .map((other) => ({ ...other, eliminate: other.eliminate.filter(({ cell }) => targets.includes(cell)) }))
      .filter(({ eliminate }) => eliminate.length > 0);
  }

  private complete(step: DeepStep): Picked {
    const board = this.notedBoard();
    const alsoPointing = step.technique === 'pointing' ? this.pointingWith(step) : [];
    const struck = [step, ...alsoPointing].flatMap(({ eliminate }) => eliminate);
    const restore = [...new Set(struck.map(({ cell }) => cell))].flatMap((cell) => {
      const gone = maskOf(struck.filter((candidate) => candidate.cell === cell).map(({ value }) => value));
      const left = digitsOf(board.candidates[cell] & ~gone).map((value) => ({ cell, value }));
      return left.filter((candidate) => isLeftOut(this.notes, candidate));
    });
    const reliesOn = premisesOfAny(board, step).filter((candidate) => this.plain.allows(candidate));
    return { step, alsoPointing, reliesOn, restore };
  }
}
