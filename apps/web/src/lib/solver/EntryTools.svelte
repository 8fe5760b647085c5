<!-- @component A Suguru's keypad, and the tools for entering either game. -->
<script lang="ts">
  import type { Messages } from '@puzzles/board/unstable';
  import { Delete, PenLine, Redo2, Trash2, Undo2 } from 'lucide';
  import type { Editor } from './editor.svelte';
  import type { SolverMessages } from './messages';
  import { LARGEST_REGION, regionSizes } from './regions';
  import Tool from './Tool.svelte';

  interface Props {
    editor: Editor;
    messages: Messages;
    words: SolverMessages;
    /** Gives the board the keyboard. */
    toBoard: () => void;
  }

  let { editor, messages, words, toBoard }: Props = $props();

  const USUAL_DIGITS = 5;

  const { draft } = $derived(editor);
  const drawnSizes = $derived(
    draft.game === 'suguru' ? regionSizes(draft).filter((size) => size <= LARGEST_REGION) : [],
  );
  const digits = $derived(Math.max(USUAL_DIGITS, ...drawnSizes));

  function togglePen(): void {
    if (editor.stroke) return editor.liftPen();
    editor.lowerPen();
    toBoard();
  }
</script>

{#if draft.game === 'suguru'}
  <div
    class={['pz-keypad', { 'pz-many': digits > USUAL_DIGITS }]}
    role="group"
    aria-label={messages.keypad}
    style:--pz-keys={digits + 1}
  >
    {#each { length: digits }, index (index)}
      <button type="button" onclick={() => editor.enter(index + 1)}>{index + 1}</button>
    {/each}
    <Tool icon={Delete} label={messages.erase} onclick={() => editor.enter(null)} />
  </div>
{/if}
<div class="pz-tools pz-tools-main">
  {#if draft.game === 'suguru'}
    <Tool icon={PenLine} label={words.pen} pressed={editor.stroke !== null} onclick={togglePen} />
  {/if}
  <Tool icon={Undo2} label={messages.tools.undo} enabled={editor.canUndo} onclick={() => editor.undo()} />
  <Tool icon={Redo2} label={messages.tools.redo} enabled={editor.canRedo} onclick={() => editor.redo()} />
  <Tool icon={Trash2} label={words.clear} onclick={() => editor.clear()} />
</div>
<p class="pz-unseen" role="status">{editor.stroke ? words.penDown : ''}</p>
