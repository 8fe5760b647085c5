<script lang="ts">
  import { techniqueName } from '@puzzles/hints/lazy';
  import Practice from '$lib/learn/Practice.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { topic, summary, language, site, learn } = $derived(data);
  const name = $derived(techniqueName(topic.game, topic.technique, language.wording));
</script>

<Meta title={learn.practice.title(name, language.messages.games[topic.game])} description={summary} />

<!-- Another language keeps the position; another technique does not. -->
{#key `${topic.game} ${topic.technique}`}<Practice {...topic} {summary} {language} {site} {learn} />{/key}
