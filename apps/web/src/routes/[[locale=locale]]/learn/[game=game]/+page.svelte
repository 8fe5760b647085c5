<script lang="ts">
  import FirstGame from '$lib/learn/FirstGame.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data, params }: PageProps = $props();

  const { language, site, learn } = $derived(data);
  const game = $derived(params.game);
</script>

<Meta
  title={learn.firstGame.title(language.messages.games[game])}
  description={learn.firstGame.description}
/>

{#key game}<FirstGame {game} {language} {site} {learn} />{/key}
