/** The field of `history.state` that marks the entry. */
const MARK = 'puzzlesFocusMode';

/** Changes when the page goes to another address or adds an entry of its own. */
export function historySignature(): string {
  return `${history.length} ${location.href}`;
}

/**
 * An entry in the browser's history for as long as an overlay is open, such as focus mode or a dialog, so that Back
 * closes it. The entry has the address and the state of the one before it, so a router finds nothing to do.
 */
export class OverlayEntry {
  /** Closes the overlay. It is `null` while none is open. */
  private end: (() => void) | null = null;
  private removing: Promise<void> | null = null;
  private readonly listening = new AbortController();

  /** `view` is the window that gets the entry: the page's own, or that of a frame in it. */
  constructor(private readonly view: Window) {
    const follow = (): void => {
      // Going back from one overlay's entry must not close the next, which may have opened meanwhile.
      if (this.removing) return;
      if (!view.history.state?.[MARK]) this.end?.();
      else this.skip();
    };
    view.addEventListener('popstate', follow, { signal: this.listening.signal });
  }

  /** Whether the browser is at the entry, and the page has added none after it. */
  get isCurrent(): boolean {
    return this.view.history.state?.[MARK] === historySignature();
  }

  /** Adds the entry. `end` is called when the player goes back from it. */
  async add(end: () => void): Promise<void> {
    this.end = end;
    await this.removing;
    if (this.end !== end || this.isCurrent) return;
    const { history } = this.view;
    // Routers wrap the `pushState` of `history` itself, and would take this for a visit to a page.
    History.prototype.pushState.call(history, history.state, '');
    History.prototype.replaceState.call(history, { ...history.state, [MARK]: historySignature() }, '');
  }

  /** Closes the overlay, and resolves when the browser is back at the entry before. */
  async remove(): Promise<void> {
    const { end } = this;
    this.end = null;
    end?.();
    this.skip();
    await this.removing;
  }

  /** Goes back from the entry if no overlay is open, as it is after a reload or after Forward. */
  skip(): void {
    if (this.end || this.removing || !this.isCurrent) return;
    this.removing = new Promise((resolve) => {
      const arrive = (): void => {
        this.removing = null;
        resolve();
      };
      this.view.addEventListener('popstate', arrive, { once: true });
      this.view.history.back();
    });
  }

  /** Removes the entry, and stops listening. */
  close(): Promise<void> {
    this.listening.abort();
    return this.remove();
  }
}
