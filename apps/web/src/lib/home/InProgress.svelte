<!-- @component Links to the games that the player has started and not finished. -->
<script lang="ts">
  import { formatDate, reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import { GAME_NAMES } from '@puzzles/games';
  import type { ShelvedGame } from '@puzzles/play';
  import { linkTo, puzzlePath } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';

  let { language, site }: { language: BasicLanguage; site: SiteMessages } = $props();

  const MOST_SHOWN = 8;

  const live = reactive(() => progress);
  const { locale, messages } = $derived(language);
  const games = $derived(
    GAME_NAMES.flatMap((game) => live().games(game))
      .filter(({ saved, solved }) => saved.played > 0 && !solved)
      .sort((a, b) => b.saved.savedAt - a.saved.savedAt)
      .slice(0, MOST_SHOWN),
  );

  function pathOf({ saved, deal }: ShelvedGame): string {
    return saved.date ? `${deal.puzzle.game}/daily/#d=${saved.date}` : puzzlePath(saved.code);
  }

  function kindOf({ saved: { date, origin, level } }: ShelvedGame): string {
    if (date) return formatDate(date, locale, { day: 'numeric', month: 'long' });
    return origin === 'shared' || !level ? messages.sharedPuzzle : messages.levels[level];
  }
</script>

{#if games.length > 0}
  <h2 class="ruled">{site.home.inProgress}</h2>
  <ul class="tiles">
    {#each games as game (pathOf(game))}
      {const { puzzle } = $derived(game.deal)}
      <li>
        <a href={linkTo(pathOf(game))}>{messages.games[puzzle.game]} {puzzle.width}×{puzzle.height}</a>
        <p>{kindOf(game)} · {site.home.filled(game.filled.toLocaleString(locale, { style: 'percent' }))}</p>
      </li>
    {/each}
  </ul>
{/if}
