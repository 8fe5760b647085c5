import { on } from 'svelte/events';
import { page } from '$app/state';

/** The address's fragment, kept up to date. Call it while a component starts. */
export function watchFragment(): () => string {
  let hash = $derived(page.url.hash);
  // SvelteKit misses Back from a fragment that was pasted into the address bar.
  $effect(() => on(window, 'hashchange', () => (hash = location.hash)));
  return () => hash;
}
