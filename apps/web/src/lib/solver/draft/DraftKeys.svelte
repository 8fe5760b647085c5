<!-- @component The keypad of a game that has one, or in its place the choices for making givens. -->
<script lang="ts">
  import { KeypadView, type Messages } from '@puzzles/board/unstable';
  import type { GivensMaker } from '../givens/givens-maker.svelte';
  import GivensChoices from '../givens/GivensChoices.svelte';
  import type { SolverMessages } from '../messages';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    maker: GivensMaker;
    messages: Messages;
    words: SolverMessages;
  }

  let { editor, maker, messages, words }: Props = $props();
</script>

{#if editor.makingGivens}
  <GivensChoices
    order={maker.order}
    {messages}
    words={words.givens}
    onchange={(order) => maker.changeOrder(order)}
  />
{:else if editor.input.keypadDigits}
  <KeypadView
    highest={editor.input.keypadDigits}
    {messages}
    onenter={(digit) => editor.enter(digit)}
    onerase={() => editor.enter(null)}
  />
{/if}
