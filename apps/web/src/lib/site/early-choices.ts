import { onMount, tick } from 'svelte';
import { browser } from '$app/environment';

/**
 * Makes the choices again that were made in the page's lists before its code arrived, since hydration resets them.
 * Call it while the page starts.
 */
export function keepEarlyChoices(): void {
  if (!browser) return;
  const chosen = [
    ...document.querySelectorAll<HTMLOptionElement>('main select:has([selected]) :checked:not([selected])'),
  ];
  onMount(async () => {
    for (const option of chosen) {
      await tick();
      // After a link within the site, these are the lists of the page before.
      if (!option.isConnected) continue;
      option.selected = true;
      option.closest('select')?.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
}
