import { OverlayEntry } from '@puzzles/board/unstable';
import { browser } from '$app/environment';

/** The entry in the browser's history for focus mode or a dialog. While prerendering there is none. */
export const overlayEntry: OverlayEntry | null = browser ? new OverlayEntry(window) : null;

let closed: Promise<void> = Promise.resolve();
let hasEntry = $state(false);

/** Has Back call `end`, until the function returned is called. */
export function closeOnBack(end: () => void): () => void {
  let noteClosed: (removed?: Promise<void>) => void;
  const closing = new Promise<void>((resolve) => (noteClosed = resolve));
  closed = closing;
  hasEntry = true;
  // Another overlay may have opened meanwhile.
  void closing.then(() => closed === closing && (hasEntry = false));
  void overlayEntry?.add(end);
  return () => noteClosed(overlayEntry?.remove());
}

/** Waits until the overlay is closed. An address that is set before then is lost with its entry. */
export function whenOverlayClosed(): Promise<void> {
  return closed;
}

/** The same as a state that effects can follow: whether an overlay's entry is still in the history. */
export function isOverlayOpen(): boolean {
  return hasEntry;
}
