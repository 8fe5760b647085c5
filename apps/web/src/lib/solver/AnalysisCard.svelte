<!-- @component Why the draft is not a proper puzzle, with a button for each change that would mend it. -->
<script lang="ts">
  import { Icon, Prose } from '@puzzles/board/unstable';
  import type { Analysis, Puzzle } from '@puzzles/games';
  import { explainAnalysis, type Symbols, type Wording } from '@puzzles/hints/lazy';
  import { Wrench } from 'lucide';
  import { onMount } from 'svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    analysis: Analysis;
    seekingRepairs: boolean;
    draft: Puzzle;
    symbols: Symbols;
    wording: Wording;
    words: SolverMessages;
    onshowother: () => void;
    /** With the repair's place in the analysis. */
    onrepair: (index: number) => void;
  }

  let { analysis, seekingRepairs, draft, symbols, wording, words, onshowother, onrepair }: Props = $props();

  const { title, text, advice, repairs } = $derived(explainAnalysis(draft, analysis, wording, { symbols }));

  let card: HTMLElement;

  onMount(() => card.scrollIntoView({ block: 'nearest' }));
</script>

<section class={['pz-card', { broken: analysis.verdict === 'none' }]} bind:this={card}>
  <h2>{title}</h2>
  <p><Prose {text} /></p>
  {#if analysis.reason && 'deduced' in analysis.reason && analysis.reason.deduced}
    <p class="muted">{words.deducedShown}</p>
  {/if}
  {#if analysis.verdict === 'several'}
    <button type="button" class="pz-button" onclick={onshowother}>{words.showOther}</button>
  {/if}
  {#if seekingRepairs}
    <p>{words.working}<progress aria-label={words.working}></progress></p>
  {:else}
    <p>{advice}</p>
    {#each analysis.repairs as { puzzle }, index (puzzle)}
      <button type="button" class="pz-button repair" onclick={() => onrepair(index)}>
        <Icon icon={Wrench} /><span>{repairs[index]}</span>
      </button>
    {/each}
  {/if}
</section>

<style>
  section {
    margin: 0;
    padding-top: var(--pz-3);
  }

  .broken {
    border-color: var(--pz-error);
  }

  h2 {
    margin: 0;
    font-size: 1.125rem;
  }

  p {
    margin: var(--pz-2) 0 0;
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  button {
    width: 100%;
    margin-top: var(--pz-2);
  }

  .repair {
    justify-content: flex-start;
    padding-block: var(--pz-2);
    text-align: start;
    white-space: normal;
  }

  progress {
    display: block;
    width: 100%;
    margin-top: var(--pz-2);
    accent-color: var(--pz-accent);
  }
</style>
