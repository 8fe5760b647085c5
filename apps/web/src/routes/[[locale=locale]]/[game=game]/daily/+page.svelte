<script lang="ts">
  import DailyGame from '$lib/daily/DailyGame.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data, params }: PageProps = $props();

  const { language, site } = $derived(data);
  const game = $derived(params.game);
  const name = $derived(language.messages.games[game]);
</script>

<Meta title={site.daily.title(name)} description={site.daily.description(name)} />

{#key game}<DailyGame {game} {language} {site} />{/key}
