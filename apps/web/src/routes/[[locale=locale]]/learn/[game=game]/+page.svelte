<script lang="ts">
  import type { Attempt } from '@puzzles/play';
  import FirstGame from '$lib/learn/FirstGame.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps, Snapshot } from './$types';

  let { data, params }: PageProps = $props();

  const { language, site, learn } = $derived(data);
  const game = $derived(params.game);
  let lesson: FirstGame | undefined = $state();

  export const snapshot: Snapshot<Attempt | undefined> = {
    capture: () => lesson?.capture(),
    restore: (kept) => kept && lesson?.restore(kept),
  };
</script>

<Meta
  title={learn.firstGame.title(language.messages.games[game])}
  description={learn.firstGame.description}
/>

{#key game}<FirstGame {game} {language} {site} {learn} bind:this={lesson} />{/key}
