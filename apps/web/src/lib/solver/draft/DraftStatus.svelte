<!-- @component How to enter a puzzle, or in its place that the solver is working or has failed. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { refusalText } from '../givens/givens-text';
  import type { SolverTexts } from '../messages';
  import DoubtReview from '../scan/DoubtReview.svelte';
  import type { SolverModel } from '../solver-model.svelte';
  import Working from '../Working.svelte';
  import { draftHelp, ruleText } from './draft-text';

  let { model, texts }: { model: SolverModel; texts: SolverTexts } = $props();

  const hasTouch = new MediaQuery('any-pointer: coarse');

  const { words } = $derived(texts);
  const { messages } = $derived(texts.language);
  const { editor, scanner, maker } = $derived(model);
  const { busy, failure, refusal } = $derived(model.solver);
  const madeLevel = $derived(maker.madeLevel && messages.levels[maker.madeLevel]);
  const help = $derived(draftHelp(editor, words, { madeLevel, hasTouch: hasTouch.current }));
  const rules = $derived(ruleText(editor.input, words, model.symbols));
</script>

<div>
  <!-- Hidden, it keeps its room, so that Cancel is where Solve was. -->
  <div style:visibility={busy || failure || refusal ? 'hidden' : undefined}>
    {#if scanner.matching && !editor.makingGivens}
      <DoubtReview
        {model}
        picture={scanner.matching}
        toolHelp={editor.enteringSigns ? help : ''}
        {rules}
        {texts}
      />
    {:else}
      <p class="muted">
        {help}{#if rules}<strong>{rules}</strong>{/if}
      </p>
    {/if}
  </div>
  {#if busy}
    <div><Working {words} /></div>
  {:else if refusal}
    <p class="failure">{refusalText(refusal, editor.draft.width, words)}</p>
  {:else if failure}
    <p class="failure">{failure === 'newerLink' ? messages.errors.NEWER_VERSION : words.failures[failure]}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    align-content: start;
  }

  p,
  div div {
    grid-area: 1 / 1;
    margin: 0;
  }

  strong {
    display: block;
    color: var(--pz-ink);
    font-weight: 600;
  }

  .failure {
    font-weight: 600;
  }

  @media (max-width: 559px), (max-height: 499px) {
    p {
      font-size: 0.8125rem;
      line-height: 1.25;
    }
  }
</style>
