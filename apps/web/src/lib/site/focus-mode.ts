import { FocusModeEntry } from '@puzzles/board/unstable';
import { browser } from '$app/environment';

/** Focus mode's entry in the browser's history. While prerendering there is none. */
export const focusModeEntry: FocusModeEntry | null = browser ? new FocusModeEntry(window) : null;

let closed: Promise<void> = Promise.resolve();

/** Has Back call `end`, until the function returned is called. */
export function closeOnBack(end: () => void): () => void {
  let noteClosed: (removed?: Promise<void>) => void;
  closed = new Promise((resolve) => (noteClosed = resolve));
  void focusModeEntry?.add(end);
  return () => noteClosed(focusModeEntry?.remove());
}

/** Waits until focus mode is closed. An address that is set before then is lost with its entry. */
export function whenFocusModeClosed(): Promise<void> {
  return closed;
}
