<!-- @component Every started game. Nothing else ever removes one, so here the player can. -->
<script lang="ts">
  import { reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import { onMount } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { page } from '$app/state';
  import { startedGames, type StartedGame } from '$lib/site/started-games';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import type { StatsMessages } from './messages';

  let { language, site, stats }: { language: BasicLanguage; site: SiteMessages; stats: StatsMessages } =
    $props();

  const live = reactive(() => progress);
  /** A removed game keeps its row until the page is left. So it can be put back, and a second tap hits no other. */
  const removed = new SvelteMap<string, { row: StartedGame; putBack: () => void }>();
  const rows = $derived(
    [
      ...startedGames(live(), language, site).filter(({ link }) => !removed.has(link)),
      ...[...removed.values()].map(({ row }) => row),
    ].sort((a, b) => b.game.saved.savedAt - a.game.saved.savedAt || a.link.localeCompare(b.link)),
  );
  let heading: HTMLElement | undefined = $state();

  function toggle(row: StartedGame): void {
    const { putBack } = removed.get(row.link) ?? {};
    if (!putBack) return void removed.set(row.link, { row, putBack: progress.removeGame(row.game) });
    putBack();
    removed.delete(row.link);
  }

  // The list is drawn after the browser has looked for the address's fragment.
  onMount(() => void (page.url.hash === '#started' && heading?.scrollIntoView()));
</script>

{#if rows.length > 0}
  <h2 class="ruled" id="started" bind:this={heading}>{site.games.inProgress}</h2>
  <ul>
    {#each rows as row (row.link)}
      {const gone = $derived(removed.has(row.link))}
      <li>
        <div>
          {#if gone}<s class="muted">{row.name}</s>{:else}<a href={row.link}>{row.name}</a>{/if}
          <p class="muted">{gone ? stats.removed : row.details}</p>
        </div>
        <button
          type="button"
          class="pz-button pz-plain"
          aria-label={gone ? undefined : stats.removeGame(`${row.name}, ${row.details}`)}
          onclick={() => toggle(row)}
        >
          {gone ? language.messages.notices.takeBack : stats.remove}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
    gap: 0 var(--pz-6);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    padding-block: var(--pz-2);
    border-bottom: 1px solid var(--pz-line);
  }

  a,
  s {
    font-weight: 600;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  p {
    margin: 0;
    font-size: 0.9375rem;
  }

  button {
    flex: none;
  }
</style>
