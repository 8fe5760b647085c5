import { isCancellation, WorkerClient } from '@puzzles/board/unstable-worker';
import type { Analysis, Proved, Puzzle } from '@puzzles/games';
import type { LinkedGame } from './address';
import type { GivensOrder, GivensRefusal } from './givens/make-givens';
import type { Refusal } from './paste/read-pasted';
import type { Walkthrough } from './verdict/walkthrough';
import type { Work } from './work';

/** A proper puzzle with the way to its solution. */
export type SolvedPuzzle = Omit<Proved, 'puzzle'> & Walkthrough;

type Failure = 'blank' | 'cancelled' | 'failed' | 'damagedLink' | 'newerLink';

/** The largest boards can take minutes on a slow phone, and the page has a Cancel button meanwhile. */
const TIMEOUT = 600_000;

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** What the worker has found out about the draft, or is still finding out. */
export class SolverState {
  busy = $state(false);
  /** The analysis of a draft that is not a proper puzzle. */
  improper: Analysis | null = $state.raw(null);
  /** Whether the repairs of `improper` are still to come. They take far longer than its verdict. */
  seekingRepairs = $state(false);
  solved: SolvedPuzzle | null = $state.raw(null);
  /** Why the draft's regions got no givens. */
  refusal: GivensRefusal | null = $state.raw(null);
  /** Why there is no answer. */
  failure: Failure | null = $state(null);
  /** The game that a link has opened. It applies for as long as its puzzle is the draft. */
  linked: LinkedGame | null = $state.raw(null);
  /** 0 is the puzzle as given or the linked position, then come its steps, and one past them is the solution. */
  step = $state(0);
  /** The part that is being read, if the step comes in parts. `Infinity` is its last. */
  part = $state(0);

  private readonly worker = new WorkerClient<Work>(startWorker, {
    timeouts: { analyse: TIMEOUT, walkthrough: TIMEOUT, makeGivens: TIMEOUT },
  });

  /** Every puzzle that a text may be, or why it is none. `today` is the date of a daily link without one. */
  read(text: string, today: string): Promise<Puzzle[] | Refusal> {
    return this.worker.call('readPasted', text, today);
  }

  /** The linked game, if this draft is its puzzle. */
  linkedAs(draft: Puzzle): LinkedGame | null {
    return this.linked?.puzzle === draft ? this.linked : null;
  }

  async solve(draft: Puzzle, step = 0): Promise<void> {
    this.forget();
    this.busy = true;
    try {
      const analysis = await this.worker.call('analyse', draft, { repairs: false });
      if (analysis.verdict === 'unique') {
        const { solution, level } = analysis;
        const position = this.linkedAs(draft)?.position ?? null;
        this.solved = { solution, level, ...(await this.worker.call('walkthrough', draft, position)) };
        this.goTo(Math.min(step, this.solved.steps.length + 1));
      } else {
        this.improper = analysis;
        void this.seekRepairs(draft);
      }
    } catch (error) {
      // Whoever cancelled the work has already set the state.
      if (isCancellation(error)) return;
      this.failure = 'failed';
    }
    this.busy = false;
  }

  /** The layout with new givens, or `null` if it was refused or the work has ended in another way. */
  async makeGivens(layout: Puzzle<'suguru'>, order: GivensOrder): Promise<Puzzle | null> {
    this.forget();
    this.busy = true;
    try {
      const made = await this.worker.call('makeGivens', layout, order);
      this.busy = false;
      if ('game' in made) return made;
      this.refusal = made;
    } catch (error) {
      if (isCancellation(error)) return null;
      this.busy = false;
      this.failure = 'failed';
    }
    return null;
  }

  goTo(step: number, part = 0): void {
    this.step = step;
    this.part = part;
  }

  /** Drops the answer, or the work on it, and says why there is none. */
  fail(failure: Failure): void {
    this.forget();
    this.failure = failure;
  }

  /** Drops the answer, or the work on it. */
  forget(): void {
    if (this.busy || this.seekingRepairs) this.worker.cancel();
    this.busy = this.seekingRepairs = false;
    this.improper = this.solved = this.refusal = this.failure = null;
  }

  close(): void {
    this.worker.close();
  }

  private async seekRepairs(draft: Puzzle): Promise<void> {
    this.seekingRepairs = true;
    try {
      this.improper = await this.worker.call('analyse', draft);
    } catch (error) {
      // If the worker has failed, the verdict still stands without repairs.
      if (isCancellation(error)) return;
    }
    this.seekingRepairs = false;
  }
}
