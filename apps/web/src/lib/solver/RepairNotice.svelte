<!-- @component Says which repair was just made, and offers to take it back. -->
<script lang="ts">
  import { Icon, type Language } from '@puzzles/board/unstable';
  import { explainAnalysis, type Symbols } from '@puzzles/hints/lazy';
  import { Undo2 } from 'lucide';
  import type { SolverMessages } from './messages';
  import type { MadeRepair } from './solver-state.svelte';

  interface Props {
    repair: MadeRepair;
    symbols: Symbols;
    language: Language;
    words: SolverMessages;
    onundo: () => void;
  }

  let { repair, symbols, language, words, onundo }: Props = $props();

  const { repairs } = $derived(explainAnalysis(repair.draft, repair.analysis, language.wording, { symbols }));
</script>

<div>
  <p><strong>{words.repaired}</strong> {repairs[repair.index]}</p>
  <button type="button" class="pz-button" onclick={onundo}>
    <Icon icon={Undo2} />{language.messages.tools.undo}
  </button>
</div>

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

  button {
    flex: none;
    padding-inline: var(--pz-2);
  }
</style>
