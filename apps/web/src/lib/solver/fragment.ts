import { pushState, replaceState } from '$app/navigation';
import { page } from '$app/state';

/** Safari throws at more than 100 changes of address in 30 seconds. */
const PAUSE = 350;

/** Keeps the address's fragment up to date. */
export class FragmentWriter {
  private wanted = '';
  /** Whether `wanted` is still to be written. Without this, the end of a pause would undo a newer address. */
  private waiting = false;
  private pausing: ReturnType<typeof setTimeout> | undefined;
  private readonly route = page.route.id;

  /** Adds no entry to the history. It writes at once, or after the pause that follows the last change. */
  write(fragment = this.wanted): void {
    this.wanted = fragment;
    this.waiting = true;
    if (this.pausing === undefined) this.flush();
  }

  /** Gives the present entry of the history the fragment `before`, and adds an entry after it. Both happen at once. */
  push(before: string, fragment: string): void {
    replaceState(`#${before}`, page.state);
    pushState(`#${fragment}`, page.state);
    this.write(fragment);
  }

  /** Drops a change that is still waiting to be written. */
  cancel(): void {
    this.wanted = '';
  }

  close(): void {
    clearTimeout(this.pausing);
  }

  private flush(): void {
    this.pausing = undefined;
    if (!this.waiting) return;
    this.waiting = false;
    if (this.wanted === '' || location.hash === `#${this.wanted}`) return;
    // After Back, the address is another page's before that page has loaded.
    if (page.route.id !== this.route || location.pathname !== page.url.pathname) return;
    replaceState(`#${this.wanted}`, page.state);
    this.pausing = setTimeout(() => this.flush(), PAUSE);
  }
}
