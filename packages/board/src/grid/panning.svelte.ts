import { on } from 'svelte/events';
import { followPanning, keepInView } from './measure';

/** What decides which part of a large board must be in sight. */
interface PanningSource {
  root: HTMLElement;
  cursor: number;
  /** Whether a hint has marks on the board. A new object pans again. */
  marks: object | null | undefined;
  /** Whether a tap fills a cell. The board must then hold still under it, or a second tap would miss. */
  tapsFill: boolean;
  /** Anything else whose change should bring the cursor back in sight. */
  causes: unknown[];
}

/** Keeps a hint, or else the cursor, in sight on a board that pans. Returns whether it does. Call it while a component starts. */
export function panWithPlay(source: () => PanningSource): () => boolean {
  const { root, cursor, marks, tapsFill } = $derived(source());
  let pans = $state.raw(false);
  let resizes = $state.raw(0);
  let tapped = false;
  let last: Partial<PanningSource> = {};

  $effect(() =>
    followPanning(root, (now) => {
      pans = now;
      tapped = false;
      resizes++;
    }),
  );

  $effect(() => {
    const stops = (['pointerdown', 'keydown'] as const).map((type) =>
      on(window, type, (event) => (tapped = type === 'pointerdown' && event.composedPath().includes(root)), {
        capture: true,
      }),
    );
    return () => stops.forEach((stop) => stop());
  });

  $effect(() => {
    void [resizes, source().causes];
    // The conclusion comes last, so that it shows even if the rest of the hint does not fit.
    const showsHint = marks && (marks !== last.marks || cursor === last.cursor);
    const selectors = showsHint
      ? ['[data-mark]', '[data-mark=focus], [data-mark=wrong]']
      : [`[data-cell="${cursor}"]`];
    last = { marks, cursor };
    if (!pans || (tapped && tapsFill)) return;
    // Measuring forces a layout, so it waits for the next frame, which lays out anyway.
    const frame = requestAnimationFrame(() => {
      for (const selector of selectors) root.querySelectorAll<HTMLElement>(selector).forEach(keepInView);
    });
    return () => cancelAnimationFrame(frame);
  });

  return () => pans;
}
