<!-- @component Everything beside the board while a puzzle is entered. -->
<script lang="ts">
  import { Icon, Switch, type Language } from '@puzzles/board/unstable';
  import type { Settings } from '@puzzles/play';
  import { ClipboardPaste } from 'lucide';
  import { progress } from '$lib/site/player';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { Editor } from './editor.svelte';
  import DraftTools from './DraftTools.svelte';
  import AnalysisCard from './AnalysisCard.svelte';
  import type { SolverState } from './solver-state.svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    editor: Editor;
    solver: SolverState;
    symbols: Settings['symbols'];
    language: Language;
    words: SolverMessages;
    toBoard: () => void;
    onsolve: () => void;
    onpaste: () => void;
    onshowother: () => void;
    onrepair: (index: number) => void;
  }

  let { editor, solver, symbols, language, words, toBoard, onsolve, onpaste, onshowother, onrepair }: Props =
    $props();

  const { messages } = $derived(language);
  const { draft } = $derived(editor);
  const { distinctLines } = $derived(editor.input);
</script>

<DraftTools {editor} {messages} {words} {toBoard} />
<div>
  <div class="pair">
    <!-- One button for both, so that the keyboard's focus stays on it. A double click does not cancel. -->
    <button
      type="button"
      class={['pz-button', { 'pz-primary': !solver.busy }]}
      onclick={({ detail }) => (solver.busy ? detail < 2 && solver.cancel() : onsolve())}
    >
      {solver.busy ? words.cancel : words.solve}
    </button>
    <button type="button" class="pz-button" onclick={onpaste}>
      <Icon icon={ClipboardPaste} />{words.paste.open}
    </button>
  </div>
  <div aria-live="polite">
    {#if solver.busy}
      <p class="note">{words.working}<progress aria-label={words.working}></progress></p>
    {:else if solver.failure}
      <p class="note">{words.failures[solver.failure]}</p>
    {/if}
  </div>
</div>
<div class="analysis" aria-live="polite">
  {#if solver.improper}
    <AnalysisCard
      analysis={solver.improper}
      seekingRepairs={solver.seekingRepairs}
      {draft}
      {symbols}
      wording={language.wording}
      {words}
      {onshowother}
      {onrepair}
    />
  {/if}
</div>
{#if distinctLines}
  <div class="pair options">
    <SymbolsSelect
      {messages}
      value={symbols}
      onchange={(chosen) => progress.changeSettings({ symbols: chosen })}
    />
    <Switch
      label={words.distinctLines}
      on={distinctLines.on}
      onchange={() => editor.change(distinctLines.toggled)}
    />
  </div>
{/if}
<div class="help">
  <p>{words.help[draft.game].pointer}</p>
  <p>{words.help[draft.game].keys}</p>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--pz-2);
  }

  .pair > button {
    padding-inline: var(--pz-2);
  }

  /* It stays in the page while empty, since screen readers announce only changes to what is already there. */
  .analysis:empty {
    margin-bottom: calc(-1 * var(--pz-2));
  }

  /* Below the board it comes before the tools, so that its words and the cells that they name fit one screen. */
  @media (orientation: portrait) {
    .analysis {
      order: -1;
    }
  }

  .options {
    align-items: end;
    margin-top: var(--pz-2);
  }

  .note {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    justify-content: space-between;
    margin: var(--pz-2) 0 0;
  }

  progress {
    min-width: 0;
    accent-color: var(--pz-accent);
  }

  .help p {
    margin: var(--pz-2) 0 0;
    color: var(--pz-muted);
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
