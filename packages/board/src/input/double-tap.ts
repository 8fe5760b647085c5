import type { Attachment } from 'svelte/attachments';

/** The longest pause between the two taps of a double tap, in milliseconds. */
const MAX_PAUSE = 400;
/** How far apart they may land, in pixels. A mouse hardly moves, and a finger is less exact. */
const MAX_DISTANCE = { mouse: 4, finger: 24 };

interface Tap {
  button: Element;
  /** A button with another label is another button, as when "Show me why" becomes "Apply". */
  label: string | null;
  event: MouseEvent;
}

function buttonOf(event: Event): Element | undefined {
  return event.composedPath().find((node) => node instanceof Element && node.matches('button, a')) as
    Element | undefined;
}

/** Drops the second tap of a double tap on a button in the container, if something else has come up beneath it. */
export const ignoreDoubleTaps: Attachment<HTMLElement> = (container) => {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let first: Tap | null = null;
  /** The kind of pointer whose press is being dropped. */
  let dropping: keyof typeof MAX_DISTANCE | null = null;

  function missesFirstButton(event: MouseEvent): boolean {
    const button = buttonOf(event);
    return first !== null && (button !== first.button || button.textContent !== first.label);
  }

  function press(event: PointerEvent): void {
    const pointer = event.pointerType === 'mouse' ? 'mouse' : 'finger';
    const second =
      first !== null &&
      event.timeStamp - first.event.timeStamp < MAX_PAUSE &&
      Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <=
        MAX_DISTANCE[pointer];
    dropping = second && missesFirstButton(event) ? pointer : null;
    if (dropping) event.stopPropagation();
  }

  /** A mouse counts its clicks itself, by the player's own setting. A click by keyboard has the count 0. */
  function dropIfSecond(event: MouseEvent): void {
    const second = dropping === 'finger' ? event.detail > 0 : event.detail > 1 && missesFirstButton(event);
    if (second) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') first = null;
  }

  function remember(event: MouseEvent): void {
    const button = buttonOf(event);
    if (button && event.detail > 0) first = { button, label: button.textContent, event };
  }

  // The second tap may land outside the container, if that has become smaller.
  window.addEventListener('pointerdown', press, options);
  // Without `mousedown` the second tap would still move the focus, and with it the cursor.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, dropIfSecond, options);
  container.addEventListener('click', remember, options);
  // Two taps with a key between them are two separate taps, however quick.
  window.addEventListener('keydown', () => (first = null), options);
  return () => listening.abort();
};
