import type { Attachment } from 'svelte/attachments';

/** Sets the widths of the grid's lines and signs to whole device pixels, so that they are sharp and all alike. */
export function snapLinesToPixels(columns: number): Attachment<HTMLElement> {
  return (field) => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const ratio = window.devicePixelRatio;
      const cell = (contentRect.width / columns) * ratio;
      const thin = Math.max(1, Math.floor(ratio));
      const heavy = Math.min(Math.max(Math.round(cell / 14), Math.round(2 * ratio)), Math.round(4 * ratio));
      /** Only a length that is as odd or even as a thin line can be centred on one. */
      const centred = (length: number): number => thin + 2 * Math.round((length - thin) / 2);
      const sign = centred(cell * 0.25 + 2.5 * ratio);
      const margin = Math.floor(cell * 0.06);
      const set = (name: string, pixels: number): void =>
        field.style.setProperty(name, `${pixels / ratio}px`);
      set('--pz-thin', thin);
      set('--pz-heavy', heavy);
      set('--pz-sign', sign);
      set('--pz-sign-margin', margin);
      // The bars of = are as thick as the arms of ×, which grow with the room inside the margin.
      set('--pz-sign-stroke', Math.max(thin, Math.round((sign - 2 * margin) / 5)));
      set('--pz-sign-gap', centred(sign / 5));
    });
    observer.observe(field);
    return () => observer.disconnect();
  };
}

/** Pans a board inside its frame until a cell, and some of its neighbours, can be seen. The page does not scroll. */
export function keepInView(cell: HTMLElement): void {
  const frame = cell.closest('.pz-frame');
  if (!frame) return;
  const [outer, inner] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  // The coordinates and counters stay at the frame's edges, and hide the cells under them.
  const boxOf = (selector: string): DOMRect | undefined =>
    frame.querySelector(selector)?.getBoundingClientRect();
  const left = boxOf('.pz-numbers')?.right ?? outer.left;
  const top = boxOf('.pz-letters')?.bottom ?? outer.top;
  const right = boxOf('.pz-counters-rows')?.left ?? outer.right;
  const bottom = boxOf('.pz-counters-columns')?.top ?? outer.bottom;
  const margin = inner.width * 0.75;
  const overshoot = (before: number, after: number): number =>
    Math.min(0, before - margin) + Math.max(0, margin - after);
  frame.scrollBy(
    overshoot(inner.left - left, right - inner.right),
    overshoot(inner.top - top, bottom - inner.bottom),
  );
}

/** Reports whether the board in an element is larger than its frame, at first and whenever the size of either changes. */
export function followPanning(element: HTMLElement, report: (pans: boolean) => void): () => void {
  const frame = element.querySelector('.pz-frame') as HTMLElement;
  const observer = new ResizeObserver(() =>
    report(frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight),
  );
  for (const box of [frame, ...frame.children]) observer.observe(box);
  return () => observer.disconnect();
}

/** Whether the page is scrolled so that the middle of an element is above or below the screen. */
export function isOffScreen(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2 < 0 || top + height / 2 > window.innerHeight;
}
