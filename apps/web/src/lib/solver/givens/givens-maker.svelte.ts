import type { Puzzle } from '@puzzles/games';
import type { Editor } from '../draft/editor.svelte';
import type { SolverState } from '../solver-state.svelte';
import type { GivensOrder } from './make-givens';

/** Gives the draft's regions their givens, at the level and with the symmetry that are asked for. */
export class GivensMaker {
  order: GivensOrder = $state.raw({ level: 'medium', symmetry: 'none' });

  /** The draft whose givens were made last, and at which level. */
  private made: { draft: Puzzle; level: GivensOrder['level'] } | null = $state.raw(null);

  constructor(
    private readonly editor: Editor,
    private readonly solver: SolverState,
  ) {}

  /** The level of the draft's givens, if they have just been made. */
  get madeLevel(): GivensOrder['level'] | null {
    return this.made?.draft === this.editor.draft ? this.made.level : null;
  }

  /** Puts the choices for making givens in the keypad's place, or takes them away. */
  show(shown: boolean): void {
    this.editor.endStroke();
    this.editor.makingGivens = shown;
    this.solver.forget();
  }

  async make(): Promise<void> {
    const { editor, solver, order } = this;
    const { layout } = editor.input;
    if (!layout) return;
    this.show(true);
    const puzzle = await solver.makeGivens(layout, order);
    if (!puzzle) return;
    this.made = { draft: puzzle, level: order.level };
    editor.change(puzzle);
  }

  changeOrder(order: GivensOrder): void {
    this.order = order;
    if (this.solver.busy) this.solver.forget();
  }
}
