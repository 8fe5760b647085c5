<!-- @component Why the draft is not a proper puzzle, with a button for each change that would mend it. -->
<script lang="ts">
  import { Icon, Prose } from '@puzzles/board/unstable';
  import type { Analysis } from '@puzzles/games';
  import { explainAnalysis } from '@puzzles/hints/lazy';
  import { Dices } from 'lucide';
  import Fold from '$lib/forms/Fold.svelte';
  import { ruleText } from '../draft/draft-text';
  import type { SolverTexts } from '../messages';
  import { fitOf } from '../scan/doubts';
  import ReadingTips from '../scan/ReadingTips.svelte';
  import type { SolverModel } from '../solver-model.svelte';
  import Working from '../Working.svelte';

  interface Props {
    model: SolverModel;
    analysis: Analysis;
    texts: SolverTexts;
    /** Moves the keyboard's focus to the board. */
    toBoard: () => void;
  }

  let { model, analysis, texts, toBoard }: Props = $props();

  const { language, words, scanWords } = $derived(texts);
  const { editor, solver, scanner, symbols } = $derived(model);
  const { draft, input } = $derived(editor);
  const { reason } = $derived(analysis);
  const { text, advice, repairs } = $derived(explainAnalysis(draft, analysis, language.wording, { symbols }));
  const lacksGivens = $derived(input.layout && !editor.hasGivens && reason?.kind !== 'region-too-large');
  /** A board that is one line short of a square has often lost that line while it was copied. */
  const mayLackLine = $derived(editor.hasGivens && Math.abs(draft.width - draft.height) === 1);
  const rules = $derived(ruleText(input, words, symbols));
  /** Repairs that change what a scan doubted come first. The others keep the analysis's order. */
  const offered = $derived(
    analysis.repairs
      .map((repair, index) => ({ index, fit: fitOf(repair, draft, scanner.matching?.review.all ?? []) }))
      .sort((a, b) => b.fit - a.fit),
  );

  function makeGivens(): void {
    void model.maker.make();
    toBoard();
  }
</script>

{#snippet deduced()}
  {#if reason && 'deduced' in reason && reason.deduced}<p class="muted">{words.deducedShown}</p>{/if}
{/snippet}

{#if mayLackLine}<p><strong>{words.lineMissing(`${draft.width}×${draft.height}`)}</strong></p>{/if}
{#if rules}<p><strong>{rules}</strong></p>{/if}
<!-- The advice is to compare with the original, which someone's own layout does not have. -->
<p><Prose {text} /> {solver.seekingRepairs || lacksGivens ? '' : advice}</p>
{#if lacksGivens}
  <p class="offer">
    {words.givens.offer}
    <button type="button" class="pz-button pz-primary" onclick={makeGivens}>
      <Icon icon={Dices} />{words.givens.make}
    </button>
  </p>
{/if}
{#if solver.seekingRepairs}<Working {words} />{/if}
<div>
  {#each offered as { index } (analysis.repairs[index].puzzle)}
    <button type="button" class="pz-button repair" onclick={() => model.repair(index)}>
      <span><Prose text={repairs[index]} /></span>
    </button>
  {/each}
  {#if analysis.verdict === 'several'}
    <button type="button" class="pz-button" onclick={() => (model.shownSolution = 1 - model.shownSolution)}>
      {words.showOther}
    </button>
  {/if}
</div>
{#if scanner.picture}
  <Fold label={scanWords.improper.more}>
    {@render deduced()}
    <ReadingTips {scanner} picture={scanner.picture} words={scanWords} />
  </Fold>
{:else}
  {@render deduced()}
{/if}

<style>
  p {
    margin: 0;
  }

  strong {
    font-weight: 600;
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
  }
</style>
