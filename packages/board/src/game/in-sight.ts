/** Reports whether an element is on screen in a page that is showing, until the function returned is called. */
export function watchSight(element: Element, report: (inSight: boolean) => void): () => void {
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
