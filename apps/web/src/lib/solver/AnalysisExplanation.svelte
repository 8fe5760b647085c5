<!-- @component Why the draft is not a proper puzzle, with a button for each change that would mend it. -->
<script lang="ts">
  import { Icon, Prose } from '@puzzles/board/unstable';
  import type { Analysis, Repair } from '@puzzles/games';
  import type { AnalysisText } from '@puzzles/hints/lazy';
  import { Dices, Wrench } from 'lucide';
  import type { SolverMessages } from './messages';
  import Working from './Working.svelte';

  interface Props {
    analysis: Analysis;
    explained: AnalysisText;
    seekingRepairs: boolean;
    words: SolverMessages;
    onshowother: () => void;
    /** With the repair's place in the analysis. */
    onrepair: (index: number) => void;
    /** Makes givens. It is there only for regions that have none. */
    onmake?: () => void;
    /** Repairs that fit better are offered first. Those that fit alike keep the analysis's order. */
    fit: (repair: Repair) => number;
  }

  let { analysis, explained, seekingRepairs, words, onshowother, onrepair, onmake, fit }: Props = $props();

  const { text, advice, repairs } = $derived(explained);
  const offered = $derived(
    analysis.repairs.map((repair, index) => ({ index, fit: fit(repair) })).sort((a, b) => b.fit - a.fit),
  );
  const showsDeduced = $derived(analysis.reason && 'deduced' in analysis.reason && analysis.reason.deduced);
</script>

<!-- The advice is to compare with the original, which someone's own layout does not have. -->
<p><Prose {text} /> {seekingRepairs || onmake ? '' : advice}</p>
{#if onmake}
  <p class="offer">
    {words.givens.offer}
    <button type="button" class="pz-button pz-primary" onclick={onmake}>
      <Icon icon={Dices} />{words.givens.make}
    </button>
  </p>
{/if}
{#if seekingRepairs}<Working {words} />{/if}
<div>
  {#each offered as { index } (analysis.repairs[index].puzzle)}
    <button type="button" class="pz-button repair" onclick={() => onrepair(index)}>
      <Icon icon={Wrench} /><span><Prose text={repairs[index]} /></span>
    </button>
  {/each}
  {#if analysis.verdict === 'several'}
    <button type="button" class="pz-button" onclick={onshowother}>{words.showOther}</button>
  {/if}
</div>
{#if showsDeduced}<p class="muted">{words.deducedShown}</p>{/if}

<style>
  p {
    margin: 0;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1);
  }

  div:has(button),
  .muted {
    margin-top: var(--pz-2);
  }

  .offer {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    margin-top: var(--pz-2);
    font-weight: 600;
  }

  .offer button.pz-button {
    flex: none;
  }

  button.pz-button {
    flex: auto;
    padding-inline: var(--pz-2);
    font-size: inherit;
  }

  .repair {
    border-color: var(--pz-accent);
    color: var(--pz-accent);
    text-align: start;
  }
</style>
