/** Tells the styles how large a device pixel is, so that every line is a whole number of them. */
export function crisp(element: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const ratio = window.devicePixelRatio;
    const cell = (element.querySelector('.pz-cell')?.getBoundingClientRect().width ?? 0) * ratio;
    const thin = Math.max(1, Math.floor(ratio));
    const heavy = Math.max(2 * thin, Math.min(Math.round(cell / 15), Math.round(4 * ratio)));
    element.style.setProperty('--pz-thin', `${thin / ratio}px`);
    element.style.setProperty('--pz-heavy', `${heavy / ratio}px`);
  });
  observer.observe(element);
  return () => observer.disconnect();
}
