<!-- @component The reason for one step of the solution, with a link to its technique or to the other start. -->
<script lang="ts">
  import { PartText, Prose, type Messages } from '@puzzles/board/unstable';
  import type { AnyPuzzle } from '@puzzles/play';
  import { guideSectionOf } from '$lib/site/guide-section';
  import { linkTo } from '$lib/site/links';
  import type { SolverMessages } from './messages';
  import type { StepText } from './step-text';
  import type { Walkthrough } from './walkthrough';

  interface Props {
    puzzle: AnyPuzzle;
    solved: Walkthrough;
    step: number;
    reason: StepText;
    messages: Messages;
    words: SolverMessages;
  }

  let { puzzle, solved, step, reason, messages, words }: Props = $props();

  const { title, text, place, reading } = $derived(reason);
  const clue = $derived(solved.steps[step - 1]?.clue);
  const section = $derived(clue?.technique && guideSectionOf(clue.technique, clue.signs));
</script>

<div aria-atomic="true">
  <div class="heading">
    <h3>
      {title}{#if reading}<span class="count">&ensp;{reading.at + 1}/{reading.parts.length}</span>{/if}
    </h3>
    <span>{place}</span>
  </div>
  <p>
    {#if reading}<PartText {reading} />{:else}<Prose {text} />{/if}
    {#if section && (!reading || reading.isLast)}<a href={linkTo(`${puzzle.game}/#${section}`)}>
        {messages.hint.howItWorks}
      </a>{/if}
    <!-- As a link, it leaves the player's position in the history, for Back. -->
    {#if step === 0 && solved.position}<a href="#p={solved.code}">{words.position.fromGivens}</a>{/if}
  </p>
</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-3);
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    margin: 0;
    font: inherit;
    font-weight: 650;
    letter-spacing: 0;
  }

  span {
    color: var(--pz-muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  .count {
    font-weight: 400;
  }

  p {
    margin: 0.15em 0 0;
  }

  a {
    white-space: nowrap;
  }
</style>
