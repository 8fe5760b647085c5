import { OverlayEntry, historySignature } from '../overlay-entry';

/** In `sessionStorage`, from leaving a page in focus mode until the next page has loaded. */
const LEFT_IN_FOCUS_MODE = 'puzzles:focus-mode';

/** A reload drops the frame but not its entry, which would make the next Back do nothing. */
function skipEntryAfterReload(): void {
  const signature = sessionStorage.getItem(LEFT_IN_FOCUS_MODE);
  sessionStorage.removeItem(LEFT_IN_FOCUS_MODE);
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'reload' && signature === historySignature()) history.back();
}

/** A page may forbid storage or a frame's `srcdoc`. The game then does without them. */
function ifAllowed(act: () => void): void {
  try {
    act();
  } catch {
    // Focus mode still closes by its button.
  }
}

/**
 * Lets Back close an element's focus mode. The history entry belongs to a hidden, empty frame, because some
 * routers redraw the whole page at any `popstate`, and a frame's is not heard outside it.
 */
export class BackButton {
  private frame: HTMLIFrameElement | null = null;
  private entry: OverlayEntry | null = null;
  private end: (() => void) | null = null;

  constructor() {
    // A sandboxed page cannot reach into a frame of its own.
    if (window.origin === 'null') this.entry = new OverlayEntry(window);
    this.entry?.skip();
    ifAllowed(skipEntryAfterReload);
  }

  /** Has Back call `end`, until the function returned is called. */
  calls(end: () => void): () => void {
    this.end = end;
    if (this.entry) void this.entry.add(end);
    else if (!this.frame) ifAllowed(() => this.addFrame());
    const noteLeaving = (): void =>
      ifAllowed(
        () => this.entry?.isCurrent && sessionStorage.setItem(LEFT_IN_FOCUS_MODE, historySignature()),
      );
    window.addEventListener('pagehide', noteLeaving);
    return () => {
      window.removeEventListener('pagehide', noteLeaving);
      this.end = null;
      void this.entry?.remove();
    };
  }

  async close(): Promise<void> {
    if (this.entry) await this.entry.close();
    this.frame?.remove();
  }

  private addFrame(): void {
    const frame = document.createElement('iframe');
    // A frame with neither `src` nor `srcdoc` gets no entries.
    frame.srcdoc = '';
    frame.style.setProperty('display', 'none', 'important');
    frame.onload = () => {
      this.entry = frame.contentWindow && new OverlayEntry(frame.contentWindow);
      if (this.end) void this.entry?.add(this.end);
    };
    // It stands outside the body, which is the host's to redraw.
    this.frame = document.documentElement.appendChild(frame);
  }
}
