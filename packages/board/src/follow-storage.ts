import type { Progress } from '@puzzles/play';

/** Keeps `progress` up to date with other tabs, until the function returned is called. */
export function followStorage(progress: Progress): () => void {
  const listening = new AbortController();
  const refresh = (): void => progress.refresh();
  // A page that comes back from the browser's history has missed every `storage` event,
  // and one that leaves has a last chance to save what storage refused.
  for (const event of ['storage', 'pageshow', 'pagehide'])
    window.addEventListener(event, refresh, { signal: listening.signal });
  return () => listening.abort();
}
