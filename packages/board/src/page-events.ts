import type { Progress } from '@puzzles/play';

/** Keeps `progress` up to date with other tabs, until the function returned is called. */
export function followStorage(progress: Progress): () => void {
  const listening = new AbortController();
  const refresh = (): void => progress.refresh();
  // `pageshow`: a page that comes back from the browser's history has missed every `storage` event.
  // `pagehide`: this is the last chance to save what storage refused earlier.
  for (const event of ['storage', 'pageshow', 'pagehide'])
    window.addEventListener(event, refresh, { signal: listening.signal });
  return () => listening.abort();
}

/** Reports whether an element is on screen in a page that is showing, until the function returned is called. */
export function followVisibility(element: Element, report: (visible: boolean) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let onScreen = true;
  const update = (): void => report(onScreen && document.visibilityState === 'visible');
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', update, options);
  window.addEventListener('pageshow', update, options);
  window.addEventListener('pagehide', () => report(false), options);
  update();
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
