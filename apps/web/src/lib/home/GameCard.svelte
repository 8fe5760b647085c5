<!-- @component A game on the home page: its picture, and the link to play it. -->
<script lang="ts">
  import { GridView, type BasicLanguage } from '@puzzles/board/unstable';
  import type { Grid, Puzzle } from '@puzzles/games';
  import { boardOf } from '@puzzles/play';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';

  interface Props {
    /** The picture: a puzzle, partly solved. */
    sample: { puzzle: Puzzle; grid: Grid };
    tagline: string;
    language: BasicLanguage;
    site: SiteMessages;
  }

  let { sample, tagline, language, site }: Props = $props();

  const { game } = $derived(sample.puzzle);
  const { messages } = $derived(language);
</script>

<section>
  <div class="square" aria-hidden="true">
    <GridView puzzle={sample.puzzle} board={boardOf(sample)} {messages} coordinates={false} />
  </div>
  <div class="words">
    <h2>{messages.games[game]}</h2>
    <p class="muted">{tagline}</p>
    <a class="pz-button pz-primary" href={linkTo(`${game}/`)}>{site.games.play(messages.games[game])}</a>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: clamp(var(--pz-4), 2vw, var(--pz-5));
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
</style>
