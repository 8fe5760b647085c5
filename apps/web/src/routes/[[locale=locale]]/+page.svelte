<script lang="ts">
  import { watchToday } from '@puzzles/board/unstable';
  import { GAME_NAMES } from '@puzzles/games';
  import DailyLink from '$lib/home/DailyLink.svelte';
  import GameCard from '$lib/home/GameCard.svelte';
  import InProgress from '$lib/home/InProgress.svelte';
  import { linkTo } from '$lib/site/links';
  import Meta from '$lib/site/Meta.svelte';
  import { progress } from '$lib/site/player';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { language, site, home } = $derived(data);
  const today = watchToday(() => progress);
</script>

<Meta title={home.title} description={home.description} />

<header class="intro">
  <h1>{home.heading}</h1>
  <p>{home.description}</p>
</header>

<div class="games">
  {#each data.samples as sample (sample.puzzle.game)}<GameCard
      {sample}
      tagline={home.games[sample.puzzle.game].tagline}
      {language}
      {site}
    />{/each}
</div>
<div class="dailies">
  {#each GAME_NAMES as game (game)}<DailyLink {game} {language} {site} today={today()} />{/each}
</div>

{#if today()}<InProgress {language} {site} />{/if}

<h2 class="ruled">{home.more}</h2>
<ul class="tiles">
  {#each ['learn', 'solver', 'print'] as const as name (name)}
    <li>
      <a href={linkTo(`${name}/`)}>{site.pages[name]}</a>
      <p>{home.pages[name]}</p>
    </li>
  {/each}
</ul>

<style>
  .games,
  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: var(--pz-4) var(--pz-6);
  }

  .dailies {
    row-gap: var(--pz-2);
    margin-top: var(--pz-5);
  }
</style>
