<!-- @component The tools for entering either game, and the buttons that solve a puzzle, paste one or make its givens. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { ClipboardPaste, Dices, Equal, PenLine, Redo2, Trash2, Undo2 } from 'lucide';
  import Tool from '$lib/site/Tool.svelte';
  import type { SolverTexts } from '../messages';
  import AdjustButton from '../scan/AdjustButton.svelte';
  import type { SolverModel } from '../solver-model.svelte';

  interface Props {
    model: SolverModel;
    texts: SolverTexts;
    /** Moves the keyboard's focus to the board. */
    toBoard: () => void;
    onpaste: () => void;
  }

  let { model, texts, toBoard, onpaste }: Props = $props();

  /** Cancel takes Solve's place, so it ignores taps for this many milliseconds. Even a slow double tap is shorter. */
  const CANCEL_DELAY = 800;

  let solvePressedAt = -Infinity;
  const { editor, solver, scanner, maker } = $derived(model);
  const { words, scanWords } = $derived(texts);
  const { messages } = $derived(texts.language);

  function solveOrCancel({ timeStamp, detail }: MouseEvent): void {
    const isByKeyboard = detail === 0;
    if (!solver.busy) {
      solvePressedAt = timeStamp;
      void model.solve();
    } else if (isByKeyboard || timeStamp - solvePressedAt > CANCEL_DELAY) solver.fail('cancelled');
  }

  function toggleStroke(): void {
    if (editor.stroke) return editor.endStroke();
    editor.beginStroke();
    toBoard();
  }

  function toggleSigns(): void {
    if (editor.enteringSigns) return editor.putToolsDown();
    editor.enteringSigns = true;
    toBoard();
  }
</script>

<div class="rows">
  <div class="pz-tools pz-tools-main">
    {#if editor.input.withRegion}
      <Tool icon={PenLine} label={words.pen} pressed={editor.stroke !== null} onclick={toggleStroke} />
    {/if}
    {#if editor.makingGivens}
      <Tool icon={Dices} label={words.givens.tool} pressed onclick={() => maker.show(false)} />
    {/if}
    {#if editor.input.withSign}
      <Tool icon={Equal} label={words.signs.tool} pressed={editor.enteringSigns} onclick={toggleSigns} />
    {/if}
    <Tool icon={Undo2} label={messages.tools.undo} enabled={editor.canUndo} onclick={() => editor.undo()} />
    <Tool icon={Redo2} label={messages.tools.redo} enabled={editor.canRedo} onclick={() => editor.redo()} />
    <Tool icon={Trash2} label={words.clear} onclick={() => editor.clear()} />
  </div>
  <div class="pair">
    {#if editor.makingGivens}
      <button
        type="button"
        class="pz-button pz-primary"
        aria-disabled={solver.busy}
        onclick={() => solver.busy || maker.make()}
      >
        <Icon icon={Dices} />{words.givens.make}
      </button>
    {:else if scanner.picture}
      <AdjustButton {scanner} words={scanWords} />
    {:else}
      <button type="button" class="pz-button" onclick={onpaste}>
        <Icon icon={ClipboardPaste} />{words.paste.open}
      </button>
    {/if}
    <!-- One button for both, so that the keyboard's focus stays on it. -->
    <button
      type="button"
      class={['pz-button', { 'pz-primary': !solver.busy && !editor.makingGivens }]}
      onclick={solveOrCancel}
    >
      {solver.busy ? words.cancel : words.solve}
    </button>
  </div>
</div>
<p class="pz-unseen" role="status">
  {#if editor.stroke}{words.penDown}{:else if editor.typedSign !== null}{words.signs.whichSide(
      editor.typedSign ? '=' : '×',
    )}{:else if editor.enteringSigns}{words.signs.keys}{/if}
</p>

<style>
  /* They share a row where there is room, as on a phone on its side. */
  .rows {
    display: flex;
    flex-wrap: wrap;
    gap: inherit;
  }

  .pz-tools {
    flex: 1 1 15rem;
  }

  .pair {
    display: flex;
    flex: 1 1 11.25rem;
    gap: var(--pz-1);
    container-type: inline-size;
  }

  /* Solve has a width of its own, so that Cancel takes exactly its place. */
  .pair > button:last-child {
    flex: 0 0 max(38%, 5.25rem);
    padding-inline: 0;
  }

  .pair > button {
    flex: 1;
    padding-inline: var(--pz-1);
  }

  @media (max-width: 359px) {
    .pz-tools {
      --pz-tool-font-size: 11px;
      gap: 2px;
    }

    .pz-tools :global(button.pz-tool) {
      padding-inline: 0;
    }
  }

  /* Suguru's labels take two lines, and a desktop has the height to spare. */
  @media (min-width: 800px) and (min-height: 500px) {
    .pz-tools {
      --pz-key-height: 60px;
    }
  }

  @container (width < 20rem) {
    .pair > button {
      font-size: 0.875rem;
    }

    .pair :global(.pz-icon) {
      display: none;
    }
  }
</style>
