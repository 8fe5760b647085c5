<!-- @component A game on the home page: its picture, and links to play it and its daily. -->
<script lang="ts">
  import { GridView, Icon, reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import type { Grid, Puzzle } from '@puzzles/games';
  import { dailyLevel } from '@puzzles/games';
  import { boardOf, formatTime } from '@puzzles/play';
  import { ChevronRight } from 'lucide';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';

  interface Props {
    /** The picture: a puzzle, partly solved. */
    sample: { puzzle: Puzzle; grid: Grid };
    today: string | null;
    language: BasicLanguage;
    site: SiteMessages;
  }

  let { sample, today, language, site }: Props = $props();

  const live = reactive(() => progress);
  const { game } = $derived(sample.puzzle);
  const { messages } = $derived(language);
  const result = $derived(today ? live().dailies(game).get(today) : undefined);
  const streak = $derived(today ? live().streak(game).current : 0);
</script>

<section>
  <div class="square" aria-hidden="true">
    <GridView puzzle={sample.puzzle} board={boardOf(sample)} {messages} coordinates={false} />
  </div>
  <div class="words">
    <h2>{messages.games[game]}</h2>
    <p class="muted">{site.games[game].tagline}</p>
    <a class="pz-button pz-primary" href={linkTo(`${game}/`)}>{site.home.play(messages.games[game])}</a>
  </div>
  <a class="daily" href={linkTo(`${game}/daily/`)}>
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
</section>

<style>
  section {
    display: grid;
    grid-template-rows: 1fr auto;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: var(--pz-4) clamp(var(--pz-4), 2vw, var(--pz-5));
    padding-top: var(--pz-4);
    border-top: 2px solid var(--pz-ink);
  }

  .words {
    display: flex;
    flex-direction: column;
    align-items: start;
  }

  h2 {
    margin: 0;
    font-size: clamp(1.375rem, 3vw, 1.75rem);
  }

  p {
    flex: 1;
    margin: var(--pz-1) 0 var(--pz-3);
    font-size: clamp(0.875rem, 2vw, 1rem);
    line-height: 1.4;
  }

  .daily {
    display: flex;
    grid-column: 1 / -1;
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
