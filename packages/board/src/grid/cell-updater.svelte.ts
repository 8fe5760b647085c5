import { markupOf, type CellMarkup } from './cell-markup';
import type { CellView } from './cell-view';

type Attributes = Record<string, string | undefined>;

function changeAttributes(element: Element, before: Attributes, after: Attributes): void {
  for (const name in after) {
    const value = after[name];
    if (value === before[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/**
 * Keeps one cell's element up to date once Svelte has drawn it. Reactive attributes in each of 225 cells take
 * longer to update than the browser takes to lay the cells out.
 */
export class CellUpdater {
  element: HTMLElement | null = null;
  markup: CellMarkup;
  /** The view, while it needs more than a text. Svelte draws that part. */
  drawn: CellView | null;

  constructor(
    public view: CellView,
    public label: string,
  ) {
    this.markup = markupOf(view);
    this.drawn = $state.raw(this.markup.drawn ? view : null);
  }

  show(view: CellView): void {
    const { element, markup: before, view: earlier } = this;
    if (!element) return;
    const after = (this.markup = markupOf(view));
    const span = element.firstElementChild as Element;
    this.view = view;
    changeAttributes(element, before.attributes, after.attributes);
    changeAttributes(span, before.textAttributes, after.textAttributes);
    // A span that was sent from the server without text has no text node.
    if (after.text !== before.text) (span.firstChild ?? span.appendChild(new Text())).nodeValue = after.text;
    if (view.winDelay !== earlier.winDelay)
      element.style.setProperty('--pz-win-delay', `${view.winDelay ?? ''}`);
    if (before.drawn || after.drawn) this.drawn = after.drawn ? view : null;
  }

  relabel(label: string): void {
    if (label !== this.label) this.element?.setAttribute('aria-label', (this.label = label));
  }
}
