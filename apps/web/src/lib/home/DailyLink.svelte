<!-- @component The link to today's puzzle of a game, with its level or its result, and the streak. -->
<script lang="ts">
  import { Icon, reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import { dailyLevel, type GameName } from '@puzzles/games';
  import { formatTime } from '@puzzles/play';
  import { ChevronRight } from 'lucide';
  import { dailyPath, linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';

  interface Props {
    game: GameName;
    /** `null` while the page is prerendered. */
    today: string | null;
    language: BasicLanguage;
    site: SiteMessages;
  }

  let { game, today, language, site }: Props = $props();

  const live = reactive(() => progress);
  const { messages } = $derived(language);
  const result = $derived(today ? live().dailies(game).get(today) : undefined);
  const streak = $derived(today ? live().streak(game).current : 0);
</script>

<a class="daily" href={linkTo(dailyPath(game))}>
  <span class="lines">
    <strong>{site.daily.title(messages.games[game])}</strong>
    <span class="muted">
      {#if today}
        {result ? site.daily.solvedIn(formatTime(result.milliseconds)) : messages.levels[dailyLevel(today)]}
        {#if streak > 0}· {messages.win.streak(streak)}{/if}
      {/if}
    </span>
  </span>
  <Icon icon={ChevronRight} />
</a>

<style>
  .daily {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--pz-2) var(--pz-3) var(--pz-2) var(--pz-4);
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background: var(--pz-surface);
    text-decoration: none;
  }

  .daily:hover {
    border-color: var(--pz-accent);
  }

  .lines {
    display: grid;
    grid-template-rows: auto minmax(1.4rem, auto);
  }

  strong {
    font-weight: 600;
  }

  .lines .muted {
    font-size: 0.875rem;
  }
</style>
