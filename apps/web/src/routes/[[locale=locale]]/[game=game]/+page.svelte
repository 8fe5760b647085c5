<script lang="ts">
  import OwnGame from '$lib/game/OwnGame.svelte';
  import Guide from '$lib/guide/Guide.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data, params }: PageProps = $props();

  const { language, site } = $derived(data);
  const game = $derived(params.game);
</script>

<Meta title={data.title} description={data.description} />

{#key game}<OwnGame {game} {language} {site} />{/key}
<Guide guide={data.guide} messages={language.messages} />
