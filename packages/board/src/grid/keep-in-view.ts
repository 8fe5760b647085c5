/** Pans a board inside its frame until a cell, and some of its neighbours, can be seen. The page stays put. */
export function keepInView(cell: HTMLElement): void {
  const frame = cell.closest('.pz-frame');
  if (!frame) return;
  const [outer, inner] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  const margin = inner.width * 0.75;
  const overshoot = (before: number, after: number): number =>
    Math.min(0, before - margin) + Math.max(0, margin - after);
  frame.scrollBy(
    overshoot(inner.left - outer.left, outer.right - inner.right),
    overshoot(inner.top - outer.top, outer.bottom - inner.bottom),
  );
}
