<script lang="ts">
  import { browser } from '$app/environment';
  import { keepEarlyChoices } from '$lib/site/early-choices';
  import Meta from '$lib/site/Meta.svelte';
  import Solver from '$lib/solver/Solver.svelte';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const { language, words, scanWords } = $derived(data);
  let text = $state('');

  // An address that holds a board decides, whatever the browser has put back in the lists.
  if (browser && !location.hash.includes('=')) keepEarlyChoices();

  // The board is kept in the page's address. Pasted text may be too long for that, so it is kept in a
  // snapshot.
  export const snapshot: Snapshot<string> = { capture: () => text, restore: (kept) => (text = kept) };
</script>

<Meta title={words.title} description={words.description} />

<Solver {language} {words} {scanWords} bind:text />
