<!-- @component A Suguru's keypad, and the tools for entering either game. -->
<script lang="ts">
  import { KeypadView, type Messages } from '@puzzles/board/unstable';
  import { PenLine, Redo2, Trash2, Undo2 } from 'lucide';
  import type { Editor } from './editor.svelte';
  import type { SolverMessages } from './messages';
  import Tool from './Tool.svelte';

  interface Props {
    editor: Editor;
    messages: Messages;
    words: SolverMessages;
    /** Moves the keyboard's focus to the board. */
    toBoard: () => void;
  }

  let { editor, messages, words, toBoard }: Props = $props();

  const { keypadDigits: digits, withRegion } = $derived(editor.input);

  function toggleStroke(): void {
    if (editor.stroke) return editor.endStroke();
    editor.beginStroke();
    toBoard();
  }
</script>

{#if digits}
  <KeypadView
    highest={digits}
    {messages}
    onenter={(digit) => editor.enter(digit)}
    onerase={() => editor.enter(null)}
  />
{/if}
<div class="pz-tools pz-tools-main">
  {#if withRegion}
    <Tool icon={PenLine} label={words.pen} pressed={editor.stroke !== null} onclick={toggleStroke} />
  {/if}
  <Tool icon={Undo2} label={messages.tools.undo} enabled={editor.canUndo} onclick={() => editor.undo()} />
  <Tool icon={Redo2} label={messages.tools.redo} enabled={editor.canRedo} onclick={() => editor.redo()} />
  <Tool icon={Trash2} label={words.clear} onclick={() => editor.clear()} />
</div>
<p class="pz-unseen" role="status">{editor.stroke ? words.penDown : ''}</p>
