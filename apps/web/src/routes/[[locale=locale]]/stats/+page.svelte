<script lang="ts">
  import { GAME_NAMES } from '@puzzles/games';
  import { onMount } from 'svelte';
  import Meta from '$lib/site/Meta.svelte';
  import Results from '$lib/stats/Results.svelte';
  import Safety from '$lib/stats/Safety.svelte';
  import StartedGames from '$lib/stats/StartedGames.svelte';
  import Transfer from '$lib/stats/Transfer.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { language, site, stats } = $derived(data);
  // The results are in the browser's storage. Showing empty ones first would make the page jump when they come.
  let mounted = $state(false);
  onMount(() => (mounted = true));
</script>

<Meta title={site.pages.stats} description={stats.description} />

<header class="intro">
  <h1>{site.pages.stats}</h1>
  <p>{stats.description}</p>
</header>

<div class="results">
  {#if mounted}
    <div class="games">
      {#each GAME_NAMES as game (game)}<Results {game} {language} {site} {stats} />{/each}
    </div>
    <StartedGames {language} {site} {stats} />
    <section>
      <Transfer {stats} />
      <Safety words={stats.safety} />
    </section>
  {/if}
</div>

<style>
  /* This pushes the footer off the screen, so that it is not seen to jump when the results appear. */
  .results {
    min-height: calc(100svh - 12rem);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: var(--pz-6);
  }

  section > :global(:not(h2)) {
    max-width: 42rem;
  }
</style>
