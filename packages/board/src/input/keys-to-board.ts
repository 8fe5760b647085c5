import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A board, as far as keys are concerned. */
export interface KeyTarget {
  focus(): void;
  /** Acts on a key, if it is one of the game's. */
  press(event: KeyboardEvent): void;
}

/** The keys that go through the choices of a closed list. Each of them changes its value. */
const LIST_KEYS = /^(Arrow|Page|Home|End)/;

const isGone = (element: Element): boolean =>
  element.getClientRects().length === 0 || getComputedStyle(element).visibility === 'hidden';

/**
 * Keeps the keys playing while the player uses the buttons and lists around a board. With `pageKeys`, keys also
 * reach the board while nothing on the page has the focus.
 */
export function keysToBoard(
  board: () => KeyTarget | undefined,
  { pageKeys = false } = {},
): Attachment<HTMLElement> {
  return (container) => {
    let goingThroughList = false;

    const controlOf = ({ target }: Event, selector: string): Element | null =>
      target instanceof Element ? target.closest(selector) : null;

    function focusBoard(): void {
      if (!container.querySelector('dialog[open]')) board()?.focus();
    }

    /** A button that was pressed by keyboard keeps the focus, unless it has disappeared. */
    async function clicked(event: MouseEvent): Promise<void> {
      const button = controlOf(event, 'button, [type=range]');
      await tick();
      if (button && (event.detail > 0 || isGone(button))) focusBoard();
    }

    /** On a touch screen the list keeps the focus, or the board would show a keyboard's cursor. */
    function picked(event: Event): void {
      if (controlOf(event, 'select') && !goingThroughList && !matchMedia('(pointer: coarse)').matches)
        focusBoard();
    }

    /** A control keeps the keys that work it, such as Space and the arrows. Letters and digits are the board's. */
    function pressed(event: KeyboardEvent): void {
      if (!controlOf(event, 'button, select, a, [type=range], [part=hint]') || controlOf(event, 'dialog'))
        return;
      goingThroughList = LIST_KEYS.test(event.key);
      setTimeout(() => (goingThroughList = false));
      if (/^(\S|Backspace|Delete)$/u.test(event.key)) board()?.press(event);
    }

    const stops = [
      on(container, 'click', (event) => void clicked(event)),
      on(container, 'change', picked),
      on(container, 'keydown', pressed),
      on(window, 'keydown', (event) => pageKeys && event.target === document.body && board()?.press(event)),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
