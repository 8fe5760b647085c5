<script lang="ts">
  import Meta from '$lib/site/Meta.svelte';
  import Solver from '$lib/solver/Solver.svelte';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const { words } = $derived(data);
  let text = $state('');

  // The board is kept in the page's address. Pasted text may be too long for that, so it is kept in a
  // snapshot.
  export const snapshot: Snapshot<string> = { capture: () => text, restore: (kept) => (text = kept) };
</script>

<Meta title={words.title} description={words.description} />

<Solver texts={data} bind:text />
