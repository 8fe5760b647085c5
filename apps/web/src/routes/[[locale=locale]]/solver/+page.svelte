<script lang="ts">
  import Meta from '$lib/site/Meta.svelte';
  import Solver from '$lib/solver/Solver.svelte';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const { language, words } = $derived(data);
  let text = $state('');

  // The board lives in the link. Text that has not been read yet may be too long for that.
  export const snapshot: Snapshot<string> = { capture: () => text, restore: (kept) => (text = kept) };
</script>

<Meta title={words.title} description={words.description} />

<Solver {language} {words} bind:text />
