import type { Session } from '@puzzles/play';

/** How long a finger must rest to cycle backwards, in milliseconds. */
const LONG_PRESS = 450;
/** How long after the last tap the errors show, in milliseconds. The player may be on the way to the other piece. */
const ERROR_DELAY = 700;
/** A finger wobbles; it must travel this share of a cell to start a drag. */
const DRAG_THRESHOLD = 0.45;
/** How far a finger moves before a browser takes it for a swipe, in pixels. */
const SWIPE_DISTANCE = 15;

/** The cell that an event inside a grid happened in. */
export function cellOf({ target }: Event): number | null {
  const cell =
    target instanceof Element ? target.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? null : Number(cell);
}

/** Which drags of a finger paint at once. The others scroll or pan, unless they follow a long press. */
export type FingerPaints = 'always' | 'sideways' | 'never';

interface Press {
  id: number;
  cell: number;
  x: number;
  y: number;
  /** A touch is only known to be a tap, a long press or a drag later on. */
  undecided: boolean;
  dragging: boolean;
}

/** Cycles the cursor's cell, and shows its errors once the player has stopped tapping. */
export class Cycler {
  private errorTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: Session) {}

  cycle(backwards = false): void {
    this.session.cycle(backwards);
    this.stop();
    this.errorTimer = setTimeout(() => this.session.settle(), ERROR_DELAY);
  }

  stop(): void {
    clearTimeout(this.errorTimer);
  }
}

/** Click or tap to cycle, right click or long press to cycle back, and drag to paint. */
export function paintByPointer(
  grid: HTMLElement,
  session: Session,
  cycler: Cycler,
  fingerPaints: () => FingerPaints,
  signal: AbortSignal,
): void {
  const { width, height, givens } = session.puzzle;
  let press: Press | null = null;
  let longPress: ReturnType<typeof setTimeout> | undefined;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => grid.addEventListener(name, listener, { signal });

  function decide(backwards: boolean): void {
    clearTimeout(longPress);
    if (!press?.undecided) return;
    press.undecided = false;
    session.select(press.cell);
    cycler.cycle(backwards);
  }

  function release(): void {
    clearTimeout(longPress);
    press = null;
  }

  on('pointerdown', (event) => {
    const cell = cellOf(event);
    if (cell === null || !event.isPrimary || (event.button !== 0 && event.button !== 2)) return;
    release();
    if (givens[cell] !== null) return;
    press = {
      id: event.pointerId,
      cell,
      x: event.clientX,
      y: event.clientY,
      undecided: true,
      dragging: false,
    };
    if (event.pointerType === 'mouse' || event.button === 2) decide(event.button === 2 || event.ctrlKey);
    else longPress = setTimeout(() => decide(true), LONG_PRESS);
  });

  on('pointermove', (event) => {
    if (press?.id !== event.pointerId) return;
    // The button was let go outside the grid.
    if (event.pointerType === 'mouse' && event.buttons === 0) return release();
    const box = grid.getBoundingClientRect();
    const size = box.width / width;
    const [across, down] = [Math.abs(event.clientX - press.x), Math.abs(event.clientY - press.y)];
    if (!press.dragging && Math.hypot(across, down) < size * DRAG_THRESHOLD) return;
    const paints = fingerPaints();
    // The browser cancels the press once it starts to scroll. Until then it may still be a tap that wobbles.
    if (
      press.undecided &&
      (paints === 'never' || (paints === 'sideways' && (down >= across || across < SWIPE_DISTANCE)))
    )
      return;
    press.dragging = true;
    decide(false);
    const index = (offset: number, cells: number): number =>
      Math.max(0, Math.min(cells - 1, Math.floor(offset / size)));
    session.paint(index(event.clientY - box.top, height) * width + index(event.clientX - box.left, width));
  });

  on('pointerup', (event) => {
    if (press?.id !== event.pointerId) return;
    decide(false);
    release();
  });

  on('pointercancel', release);
  const keepFromScrolling = (event: TouchEvent): void => {
    if (press && !press.undecided && event.cancelable) event.preventDefault();
  };
  grid.addEventListener('touchmove', keepFromScrolling, { signal, passive: false });
  on('contextmenu', (event) => event.preventDefault());
  signal.addEventListener('abort', release);

  // Assistive technology sends a click without any pointer events.
  on('click', (event) => {
    const cell = cellOf(event);
    if (event.detail !== 0 || cell === null) return;
    session.select(cell);
    cycler.cycle();
  });
}

/** A click chooses a cell, and says whether the click before was on the same one. A drag is left to the browser, which pans with it. */
export function chooseByPointer(
  grid: HTMLElement,
  choose: (cell: number, click: { again: boolean; withShift: boolean }) => void,
  signal: AbortSignal,
): void {
  let last: number | null = null;
  const click = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell !== null) choose(cell, { again: cell === last, withShift: event.shiftKey });
    last = cell;
  };
  grid.addEventListener('click', click, { signal });
  grid.addEventListener('keydown', () => (last = null), { signal });
}
