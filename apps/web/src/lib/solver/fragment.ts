import { replaceState } from '$app/navigation';
import { page } from '$app/state';

/** Safari throws at more than 100 changes of address in 30 seconds. */
const PAUSE = 350;

/** Keeps the address's fragment up to date, with no entries in the history. */
export class FragmentWriter {
  private wanted = '';
  /** Whether `wanted` is still to be written. Without this, the end of a pause would undo a newer address. */
  private waiting = false;
  private pausing: ReturnType<typeof setTimeout> | undefined;
  private readonly route = page.route.id;

  /** At once, or after the pause that follows the last change. */
  write(fragment = this.wanted): void {
    this.wanted = fragment;
    this.waiting = true;
    if (this.pausing === undefined) this.flush();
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
