/** A popover is in the browser's top layer, where no transform or sticky header of the page can confine or cover it. */
function showAboveThePage(box: HTMLElement): void {
  if (!('showPopover' in HTMLElement.prototype)) return;
  box.popover = 'manual';
  box.showPopover();
}

/** An iframe has only its own box, so it asks for the full screen. If that is refused, it at least comes into sight. */
function enlargeFrame(end: () => void): () => void {
  const { documentElement } = document;
  const follow = (): void => void (document.fullscreenElement || end());
  const comeIntoSight = (): void => documentElement.scrollIntoView();
  if (document.fullscreenEnabled) documentElement.requestFullscreen().catch(comeIntoSight);
  else comeIntoSight();
  document.addEventListener('fullscreenchange', follow);
  return () => {
    document.removeEventListener('fullscreenchange', follow);
    if (document.fullscreenElement === documentElement) void document.exitFullscreen();
  };
}

/** Gives an element's box the whole screen, until the function returned is called. `end` is called if the browser takes it back. */
export function takeScreen(box: HTMLElement, end: () => void): () => void {
  const restoreFrame = window === window.top ? null : enlargeFrame(end);
  showAboveThePage(box);
  return () => {
    box.removeAttribute('popover');
    restoreFrame?.();
  };
}
