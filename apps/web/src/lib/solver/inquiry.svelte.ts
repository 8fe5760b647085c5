import type { Draft } from './draft';
import { openSolver } from './open-solver';
import type { Reading } from './reading';
import type { Flaw, Proper } from './verdict';
import type { Stride } from './walk';

/** A proper puzzle with the way to its solution. */
export interface Solved extends Proper {
  strides: Stride[];
}

/** What the worker has found out about the draft, or is still finding out. */
export class Inquiry {
  busy = $state(false);
  flaw: Flaw | null = $state.raw(null);
  solved: Solved | null = $state.raw(null);
  /** Why there is no answer. */
  mishap: 'cancelled' | 'failed' | 'damagedLink' | null = $state(null);
  /** 0 is the puzzle as given, then come its steps, and one past them is the solution. */
  step = $state(0);

  private readonly background = openSolver();

  /** `null` if it is cancelled. */
  read(text: string): Promise<Reading | null> {
    return this.background.run<Reading>((work) => work.readPuzzle(text));
  }

  async solve(draft: Draft, step = 0): Promise<void> {
    this.forget();
    this.busy = true;
    try {
      const answer = await this.background.run<Flaw | Solved>(async (work) => {
        const verdict = await work.judge(draft);
        return verdict.kind === 'one' ? { ...verdict, strides: await work.walk(draft) } : verdict;
      });
      if (!answer) return;
      if (answer.kind === 'one')
        [this.solved, this.step] = [answer, Math.min(step, answer.strides.length + 1)];
      else this.flaw = answer;
    } catch {
      this.mishap = 'failed';
    }
    this.busy = false;
  }

  cancel(): void {
    this.forget();
    this.mishap = 'cancelled';
  }

  /** Drops the answer, or the work on it. */
  forget(): void {
    if (this.busy) this.background.cancel();
    this.busy = false;
    this.flaw = this.solved = this.mishap = null;
  }

  close(): void {
    this.background.cancel();
  }
}
