import { decode, encode, PuzzleError, type Puzzle } from '@puzzles/games';
import { readSolverLink } from '@puzzles/grid/internal';
import { tick, untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate } from '$app/navigation';
import { fragmentValue } from '$lib/site/links';
import { writeDraft } from './draft-link';
import type { Editor } from './editor.svelte';
import { FragmentWriter } from './fragment';
import { linkedGame } from './game-link';
import type { SolverState } from './solver-state.svelte';

function puzzleIn(code: string): Puzzle | 'damagedLink' | 'newerLink' {
  try {
    return decode(code);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return error.code === 'NEWER_VERSION' ? 'newerLink' : 'damagedLink';
  }
}

/**
 * Keeps the draft, a game's position and the step of the solution in the page's address, and opens an address that
 * has them. `onopened` is called once such an address is shown.
 */
export function keepInLink(editor: Editor, solver: SolverState, onopened: () => void): void {
  const writer = new FragmentWriter();
  const untouched = editor.draft;
  let following = $state(false);

  async function follow(address: string): Promise<void> {
    const { hash } = new URL(address);
    const fields = new URLSearchParams(hash.slice(1));
    const code = fragmentValue(hash, 'p');
    const draft = code === null ? readSolverLink(`#${fields}`) : puzzleIn(code);
    // A link within the page, such as the one that skips the header, must not clear the board.
    if (draft === null) return writer.write();
    // A change that is still waiting to be written would replace the new address.
    writer.write('');
    if (typeof draft === 'string') {
      solver.forget();
      solver.failure = draft === 'damaged' ? 'damagedLink' : draft;
      return onopened();
    }
    editor.open(draft);
    solver.linked = code === null ? null : linkedGame(draft, fragmentValue(hash, 'at'));
    const step = /^\d+$/.exec(fields.get('step') ?? '');
    if (step || code !== null) await solver.solve(draft, Number(step?.[0] ?? 0));
    onopened();
  }

  function fieldsOfDraft(): URLSearchParams {
    const linked = solver.linkedAs(editor.draft);
    if (!linked) return writeDraft(editor.draft);
    return new URLSearchParams({ p: encode(linked.puzzle), ...(linked.at !== null && { at: linked.at }) });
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
    if (!following || (editor.draft === untouched && !editor.canRedo)) return;
    const fields = fieldsOfDraft();
    if (solver.solved) fields.set('step', String(solver.step));
    else if (solver.improper) fields.set('step', '0');
    // The writer reads the router's state. Following that would write over a new address before it is opened.
    if (!solver.busy) untrack(() => writer.write(String(fields)));
  });

  $effect(() => on(window, 'hashchange', ({ newURL }) => void follow(newURL)));
  $effect(() => () => writer.close());
}
