<!-- @component What to know before the steps: a repair that was just made, a damaged position, or open doubts. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { explainAnalysis } from '@puzzles/hints/lazy';
  import { Undo2 } from 'lucide';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';

  let { model, texts }: { model: SolverModel; texts: SolverTexts } = $props();

  const { language, words, scanWords } = $derived(texts);
  const { madeRepair, symbols, scanner } = $derived(model);
  const linked = $derived(model.solver.linkedAs(model.editor.draft));
</script>

{#if madeRepair}
  {const { draft, analysis, index } = $derived(madeRepair)}
  <div>
    <p>
      <strong>{words.repaired}</strong>
      {explainAnalysis(draft, analysis, language.wording, { symbols }).repairs[index]}
    </p>
    <button type="button" class="pz-button" onclick={() => model.undoRepair()}>
      <Icon icon={Undo2} />{language.messages.tools.undo}
    </button>
  </div>
{:else if linked && linked.at !== null && !linked.position}
  <p class="warning">{words.position.damaged}</p>
{:else if scanner.unchecked > 0}
  <p class="warning">{scanWords.unchecked(scanner.unchecked)}</p>
{/if}

<style>
  div {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    margin-bottom: var(--pz-1);
  }

  p {
    margin: 0;
  }

  .warning {
    margin-bottom: var(--pz-1);
    font-weight: 600;
  }

  button {
    flex: none;
    padding-inline: var(--pz-2);
  }
</style>
