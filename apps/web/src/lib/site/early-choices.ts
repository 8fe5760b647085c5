import { onMount, tick } from 'svelte';
import { browser } from '$app/environment';

/** The option that the visitor chose, unless it is the one that the list started with. */
function chosenIn({ options, selectedOptions }: HTMLSelectElement): HTMLOptionElement[] {
  const initial = [...options].find((option) => option.defaultSelected) ?? options[0];
  return [...selectedOptions].filter((option) => option !== initial);
}

/**
 * Makes the choices again that were made in the page's lists before its code arrived, since hydration resets them.
 * The layout calls it before any page starts.
 */
export function keepEarlyChoices(): void {
  // An address that holds a puzzle decides, whatever the lists show.
  if (!browser || location.hash.includes('=')) return;
  const chosen = [...document.querySelectorAll<HTMLSelectElement>('main select')].flatMap(chosenIn);
  onMount(async () => {
    for (const option of chosen) {
      await tick();
      option.selected = true;
      option.closest('select')?.dispatchEvent(new Event('change', { bubbles: true }));
    }
  });
}
