// A fragment such as `#p=CODE` or `#d=DATE` says what the page shows, so a link within the page must not replace it.
import { tick } from 'svelte';
import { afterNavigate, goto, pushState } from '$app/navigation';
import { page } from '$app/state';
import { overlayEntry } from './overlay.svelte';

/** The id of the game at the top of a page. */
export const GAME_ID = 'game';

/** The id that the skip link leads to. */
export const CONTENT_ID = 'content';

/** Whether the reader came to a guide by How it works in an exercise or the solver. That is then their game. */
let cameFromOtherBoard = false;

/** Notes where each page was reached from. Call it while the layout starts. */
export function followArrivals(): void {
  afterNavigate(({ type, from, to }) => {
    cameFromOtherBoard =
      type === 'link' &&
      /\[technique]|solver/.test(from?.route.id ?? '') &&
      /^#[\w-]+$/.test(to?.url.hash ?? '');
  });
}

/** The link that a click is about to open in this tab, if any. */
export function clickedLink(event: MouseEvent): HTMLAnchorElement | null {
  const { defaultPrevented, button, ctrlKey, metaKey, shiftKey, altKey, target } = event;
  if (defaultPrevented || button !== 0 || ctrlKey || metaKey || shiftKey || altKey) return null;
  const link = target instanceof Element ? target.closest('a[href]') : null;
  return link instanceof HTMLAnchorElement && !link.target && !link.download ? link : null;
}

/** Makes Tab and a screen reader go on from an element, as the browser does for the target of a link. */
function readOnFrom(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.removeAttribute('tabindex');
}

/** Goes to a part of this page. Back returns to where the reader was. */
export async function showPart(id: string): Promise<void> {
  await overlayEntry?.remove();
  await tick();
  const part = document.getElementById(id);
  if (!part) return;
  const { partsShown = 0 } = page.state as { partsShown?: number };
  if (id === GAME_ID && cameFromOtherBoard) return history.go(-1 - partsShown);
  const named = id === GAME_ID ? '' : `#${id}`;
  const fragment = location.hash.includes('=') ? location.hash : named;
  if (id !== CONTENT_ID)
    pushState(location.pathname + location.search + fragment, { partsShown: partsShown + 1 });
  if (id === GAME_ID) {
    scrollTo(0, 0);
    part.querySelector<HTMLElement>('[role=gridcell][tabindex="0"], [part=cover] button')?.focus();
  } else {
    part.scrollIntoView();
    readOnFrom(part);
  }
}

/** Goes to another address. An overlay closes first, so that its entry does not stay in the history. */
export async function visit(url: string): Promise<void> {
  await overlayEntry?.remove();
  await goto(url);
}

/** Takes over the clicks that the router would get wrong: on links within the page, and on any in an overlay. */
export function followLink(event: MouseEvent): void {
  const link = clickedLink(event);
  if (link?.origin !== location.origin) return;
  const id = link.hash.slice(1);
  const withinPage = link.pathname === location.pathname && document.getElementById(id) !== null;
  if (!withinPage && !overlayEntry?.isCurrent) return;
  event.preventDefault();
  void (withinPage ? showPart(id) : visit(link.href));
}
