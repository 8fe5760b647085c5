import { cellOf } from '@puzzles/board/unstable';
import type { Editor } from './editor.svelte';

/** A drag takes a cell only this near its middle, in cells, so that cutting a corner takes no neighbour. */
const REACH = 0.38;
const SAMPLES_PER_CELL = 8;

type Point = readonly [x: number, y: number];

/** The cells that a straight move passes through. A quick hand skips several between two events. */
function cellsAlong([fromX, fromY]: Point, [toX, toY]: Point, width: number, height: number): number[] {
  const samples = Math.ceil(Math.hypot(toX - fromX, toY - fromY) * SAMPLES_PER_CELL);
  return Array.from({ length: samples }, (_, index) => (index + 1) / samples).flatMap((share) => {
    const [x, y] = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
    const inside = x > 0 && x < width && y > 0 && y < height;
    const near = [x, y].every((place) => Math.abs((place % 1) - 0.5) < REACH);
    return inside && near ? [Math.floor(y) * width + Math.floor(x)] : [];
  });
}

/** A tap changes a Takuzu's cell and chooses a Suguru's. A drag through a Suguru's cells makes them a region. */
export function editByPointer(grid: HTMLElement, editor: Editor, signal: AbortSignal): void {
  let drag: { start: number; last: Point; beganStroke: boolean } | null = null;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = grid.getBoundingClientRect();
    const side = width / editor.draft.width;
    return [(clientX - left) / side, (clientY - top) / side];
  }

  function tap(event: MouseEvent): void {
    const cell = cellOf(event);
    if (cell === null) return;
    event.preventDefault();
    editor.addToStroke(cell);
    editor.cycle(event.type === 'contextmenu');
  }

  function press(event: PointerEvent): void {
    const start = cellOf(event);
    if (start === null || !event.isPrimary || event.button !== 0 || !editor.input.withRegion) return;
    // On a board large enough to pan, a finger's drag pans it and must not start a region.
    if (event.pointerType !== 'mouse' && getComputedStyle(grid).touchAction !== 'none') return;
    drag = { start, last: pointOf(event), beganStroke: false };
  }

  function move(event: PointerEvent): void {
    if (!drag || !event.isPrimary) return;
    const point = pointOf(event);
    for (const cell of cellsAlong(drag.last, point, editor.draft.width, editor.draft.height)) {
      if (!editor.stroke) {
        if (cell === drag.start) continue;
        editor.beginStroke();
        drag.beganStroke = true;
      }
      editor.addToStroke(drag.start);
      editor.addToStroke(cell);
    }
    drag.last = point;
  }

  function release({ isPrimary }: PointerEvent): void {
    if (!isPrimary) return;
    if (drag?.beganStroke) editor.endStroke();
    drag = null;
  }

  grid.addEventListener('click', tap, { signal });
  grid.addEventListener('contextmenu', tap, { signal });
  grid.addEventListener('pointerdown', press, { signal });
  // A drag may wander off the board and end there.
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', release, { signal });
  window.addEventListener('pointercancel', release, { signal });
}
