import { readSolverLink } from '@puzzles/grid/internal';
import { tick } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate } from '$app/navigation';
import { writeDraft } from './draft-link';
import type { Editor } from './editor.svelte';
import { FragmentWriter, readFragment } from './fragment';
import type { SolverState } from './solver-state.svelte';

/** Keeps the draft, and the step of its solution, in the page's address, and opens an address that has them. */
export function keepInLink(editor: Editor, solver: SolverState): void {
  const writer = new FragmentWriter();
  const untouched = editor.draft;
  let following = $state(false);

  function follow(): void {
    const fields = readFragment();
    const draft = readSolverLink(`#${fields}`);
    // A link within the page, such as the one that skips the header, must not clear the board.
    if (draft === null) return writer.write();
    if (draft === 'damaged') {
      solver.forget();
      solver.failure = 'damagedLink';
      return;
    }
    editor.open(draft);
    const step = fields.get('step') ?? '';
    if (/^\d+$/.test(step)) void solver.solve(draft, Number(step));
  }

  afterNavigate(async () => {
    // The router accepts no change of address until this navigation has ended.
    await tick();
    // Later navigations are changes of language, whose address may be a moment behind the board.
    if (following) return writer.write();
    follow();
    following = true;
  });

  $effect(() => {
    if (!following || (editor.draft === untouched && !editor.canRedo)) return;
    const fields = writeDraft(editor.draft);
    if (solver.solved) fields.set('step', String(solver.step));
    else if (solver.improper) fields.set('step', '0');
    if (!solver.busy) writer.write(String(fields));
  });

  $effect(() => on(window, 'hashchange', follow));
  $effect(() => () => writer.close());
}
