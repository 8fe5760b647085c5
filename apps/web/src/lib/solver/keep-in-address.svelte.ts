import { tick, untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate } from '$app/navigation';
import { isOverlayOpen } from '$lib/site/overlay.svelte';
import { readAddress, writeAddress } from './address';
import { FragmentWriter } from './fragment';
import type { SolverModel } from './solver-model.svelte';

/**
 * Keeps the draft, a game's position and the step of the solution in the page's address, and opens an address that
 * has them. `onopened` is called once such an address is shown.
 *
 * A verdict fills a phone's screen like a new page. So it gets an entry of its own in the history, and Back does
 * what Edit does. A verdict that a link has opened gets none, and Back returns to where the link was.
 */
export function keepInAddress({ editor, solver }: SolverModel, onopened: () => void): void {
  const writer = new FragmentWriter();
  const untouched = editor.draft;
  let following = $state(false);
  /** The address of the entry before this one, while this one is a verdict's own. */
  let draftUrl: string | null = null;
  /** Whether the page has asked the browser to go back to `draftUrl`, and is waiting to arrive. */
  let returning = $state(false);
  /** Whether the address has a step already, so that a verdict needs no new entry. */
  let hasStep = false;

  const draftFragment = (draft = editor.draft): string => writeAddress({ draft, linked: null, step: null });

  async function open(url: string, previousUrl?: string): Promise<void> {
    const address = readAddress(url);
    // A link within the page must not clear the board.
    if (address === null) return writer.write();
    writer.cancel();
    draftUrl = null;
    if (typeof address === 'string') {
      solver.fail(address);
    } else {
      const { draft, linked, step } = address;
      hasStep = step !== null;
      // The same puzzle keeps its Undo and its picture, as after Forward.
      if (draftFragment(draft) === draftFragment()) solver.forget();
      else editor.open(draft);
      if (hasStep && previousUrl?.endsWith(`#${draftFragment()}`)) draftUrl = previousUrl;
      solver.linked = linked && { ...linked, puzzle: editor.draft };
      if (step !== null) await solver.solve(editor.draft, step);
    }
    onopened();
  }

  /** The draft may have been changed since its entry was written, so the editor's draft is kept. */
  function arriveAtDraft(): void {
    writer.cancel();
    draftUrl = null;
    hasStep = false;
    if (!returning) solver.forget();
    returning = false;
    onopened();
  }

  function record(fragment: string, isVerdict: boolean): void {
    if (isVerdict && !hasStep) {
      draftUrl = `${location.href.split('#')[0]}#${draftFragment()}`;
      writer.push(draftFragment(), fragment);
    } else if (!isVerdict && draftUrl !== null) {
      writer.cancel();
      returning = true;
      history.back();
    } else writer.write(fragment);
    hasStep = isVerdict;
  }

  afterNavigate(async () => {
    draftUrl = null;
    // The router accepts no change of address until this navigation has ended.
    await tick();
    // Later navigations are changes of language, whose address may be a moment behind the board.
    if (following) return writer.write();
    // The router's own copy of the address misses what the writer writes.
    void open(location.href);
    following = true;
  });

  $effect(() => {
    const { draft } = editor;
    // An address that is written on a dialog's entry would be lost with it.
    if (isOverlayOpen()) return;
    if (!following || returning || solver.busy || (draft === untouched && !editor.canRedo)) return;
    const step = solver.solved ? solver.step : solver.improper ? 0 : null;
    const fragment = writeAddress({ draft, linked: solver.linkedAs(draft), step });
    // The writer reads the router's state. Following that would write over a new address before it is opened.
    untrack(() => record(fragment, step !== null));
  });

  $effect(() =>
    on(window, 'hashchange', ({ newURL, oldURL }) =>
      returning || newURL === draftUrl ? arriveAtDraft() : void open(newURL, oldURL),
    ),
  );
  $effect(() => () => writer.close());
}
