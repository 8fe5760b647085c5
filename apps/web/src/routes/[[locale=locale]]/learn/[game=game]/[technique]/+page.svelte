<script lang="ts">
  import { techniqueName } from '@puzzles/hints/lazy';
  import Practice from '$lib/learn/Practice.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps, Snapshot } from './$types';

  let { data, params }: PageProps = $props();

  const { practice, wording, language, site, learn } = $derived(data);
  const game = $derived(params.game);
  const name = $derived(techniqueName(game, practice.technique, wording.hints));
  let lesson: Practice | undefined = $state();

  export const snapshot: Snapshot<unknown> = {
    capture: () => lesson?.capture(),
    restore: (kept) => lesson?.restore(kept),
  };
</script>

<Meta title={learn.practice.title(name, language.messages.games[game])} description={practice.summary} />

<!-- A change of language keeps the exercise, and a change of technique starts a new one. -->
{#key `${game} ${practice.technique}`}
  <Practice {game} {...practice} {wording} {language} {site} {learn} bind:this={lesson} />
{/key}
