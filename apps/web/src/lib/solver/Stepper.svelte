<!-- @component Goes forwards and backwards through the explained solution. -->
<script lang="ts">
  import { Prose, type Language } from '@puzzles/board/unstable';
  import { explain } from '@puzzles/hints/lazy';
  import type { AnyPuzzle, Settings } from '@puzzles/play';
  import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide';
  import { onMount } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import type { SolvedPuzzle } from './solver-state.svelte';
  import type { SolverMessages } from './messages';
  import Tool from './Tool.svelte';

  interface Props {
    puzzle: AnyPuzzle;
    solved: SolvedPuzzle;
    step: number;
    symbols: Settings['symbols'];
    language: Language;
    words: SolverMessages;
  }

  let { puzzle, solved, step = $bindable(), symbols, language, words }: Props = $props();

  const { level } = $derived(solved);
  const last = $derived(solved.steps.length + 1);
  const steps = $derived(solved.steps.filter(({ clue }) => clue.kind === 'step').length);
  const clue = $derived(solved.steps[step - 1]?.clue);
  const { title, text } = $derived.by(() => {
    if (step === 0) return { title: words.start, text: level ? words.reasoned(steps) : words.beyond };
    if (step === last) return { title: words.solution, text: level ? words.finished : words.searched };
    return clue.kind === 'stuck' ? words.stuck : explain(puzzle, clue, language.wording, { symbols });
  });
  const place = $derived(clue?.kind === 'step' ? words.stepOf(step, steps) : '');

  let card: HTMLElement;

  // On a phone, the board and the reason fit the screen only without the page's heading.
  onMount(() => card.scrollIntoView({ block: 'nearest' }));
</script>

<div class="pz-tools pz-tools-main" role="group" aria-label={words.steps}>
  <Tool icon={ChevronFirst} label={words.start} enabled={step > 0} onclick={() => (step = 0)} />
  <Tool icon={ChevronLeft} label={words.back} enabled={step > 0} onclick={() => step--} />
  <Tool icon={ChevronRight} label={words.next} enabled={step < last} onclick={() => step++} />
  <Tool icon={ChevronLast} label={words.solution} enabled={step < last} onclick={() => (step = last)} />
</div>
<div class="pz-slider">
  <input
    type="range"
    min="0"
    max={last}
    aria-label={words.steps}
    aria-valuetext={place || title}
    bind:value={step}
  />
</div>
<section class="pz-card" bind:this={card}>
  <div aria-live="polite" aria-atomic="true">
    <div class="heading">
      <h3>{title}</h3>
      <span>{place}</span>
    </div>
    <p><Prose {text} /></p>
  </div>
  {#if clue?.technique}
    <a class="pz-button pz-plain" href={linkTo(`${puzzle.game}/#${clue.technique}`)}>
      {language.messages.hint.howItWorks}
    </a>
  {/if}
</section>

<style>
  .pz-slider {
    flex: none;
    margin-block: calc(-1 * var(--pz-2));
  }

  /* Room for most reasons, so that the buttons below seldom move. */
  section {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: 11.5rem;
    margin: 0;
    padding-block: var(--pz-3) 0;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-3);
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    margin: 0;
    font-size: 1rem;
    letter-spacing: 0;
  }

  span {
    color: var(--pz-muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  p {
    margin: var(--pz-2) 0 var(--pz-3);
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  a {
    align-self: start;
    margin: calc(-1 * var(--pz-3)) 0 0 calc(-1 * var(--pz-2) - 1px);
  }
</style>
