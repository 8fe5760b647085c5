<!-- @component Links to the latest games that the player has started and not finished. -->
<script lang="ts">
  import { reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import { startedGames } from '$lib/site/started-games';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';

  let { language, site }: { language: BasicLanguage; site: SiteMessages } = $props();

  const MOST_SHOWN = 8;

  const live = reactive(() => progress);
  const games = $derived(startedGames(live(), language, site));
</script>

{#if games.length > 0}
  <h2 class="ruled">{site.games.inProgress}</h2>
  <ul class="tiles">
    {#each games.slice(0, MOST_SHOWN) as { link, name, details } (link)}
      <li>
        <a href={link}>{name}</a>
        <p>{details}</p>
      </li>
    {/each}
  </ul>
  {#if games.length > MOST_SHOWN}
    <p><a href={linkTo('stats/#started')}>{site.games.allInProgress(games.length)}</a></p>
  {/if}
{/if}
