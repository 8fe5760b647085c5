import { onMount, tick } from 'svelte';
import { browser } from '$app/environment';

/** The options that the visitor chose: not the one marked `selected`, nor the first of a list that marks none. */
const CHOSEN = 'main select :checked:not([selected], select:not(:has([selected])) > :first-child)';

/**
 * Makes the choices again that were made in the page's lists before its code arrived, since hydration resets them.
 * The layout calls it before any page starts.
 */
export function keepEarlyChoices(): void {
  // An address that holds a puzzle decides, whatever the lists show.
  if (!browser || location.hash.includes('=')) return;
  const chosen = [...document.querySelectorAll<HTMLOptionElement>(CHOSEN)];
  onMount(async () => {
    for (const option of chosen) {
      await tick();
      option.selected = true;
      option.closest('select')?.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
}
