import { tick, untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate } from '$app/navigation';
import { readAddress, writeAddress } from './address';
import type { Editor } from './editor.svelte';
import { FragmentWriter } from './fragment';
import type { SolverState } from './solver-state.svelte';

/**
 * Keeps the draft, a game's position and the step of the solution in the page's address, and opens an address that
 * has them. `onopened` is called once such an address is shown.
 */
export function keepInLink(editor: Editor, solver: SolverState, onopened: () => void): void {
  const writer = new FragmentWriter();
  const untouched = editor.draft;
  let following = $state(false);

  async function follow(url: string): Promise<void> {
    const address = readAddress(url);
    // A link within the page must not clear the board.
    if (address === null) return writer.write();
    // A change that is still waiting to be written would replace the new address.
    writer.write('');
    if (typeof address === 'string') {
      solver.forget();
      solver.failure = address;
    } else {
      editor.open(address.draft);
      solver.linked = address.linked;
      if (address.step !== null) await solver.solve(address.draft, address.step);
    }
    onopened();
  }

  afterNavigate(async () => {
    // The router accepts no change of address until this navigation has ended.
    await tick();
    // Later navigations are changes of language, whose address may be a moment behind the board.
    if (following) return writer.write();
    // The router's own copy of the address misses what the writer writes.
    void follow(location.href);
    following = true;
  });

  $effect(() => {
    const { draft } = editor;
    if (!following || solver.busy || (draft === untouched && !editor.canRedo)) return;
    const step = solver.solved ? solver.step : solver.improper ? 0 : null;
    const fragment = writeAddress({ draft, linked: solver.linkedAs(draft), step });
    // The writer reads the router's state. Following that would write over a new address before it is opened.
    untrack(() => writer.write(fragment));
  });

  $effect(() => on(window, 'hashchange', ({ newURL }) => void follow(newURL)));
  $effect(() => () => writer.close());
}
