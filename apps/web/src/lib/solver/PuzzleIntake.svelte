<!-- @component Takes a whole puzzle into the editor: from a text that is pasted or opened, or from a picture. -->
<script lang="ts">
  import type { Messages } from '@puzzles/board/unstable';
  import type { Symbols } from '@puzzles/grid';
  import type { AnyPuzzle } from '@puzzles/play';
  import { fragmentValue } from '$lib/site/links';
  import { linkedGame } from './game-link';
  import type { SolverMessages } from './messages';
  import PasteDialog from './PasteDialog.svelte';
  import type { ScanMessages } from './scan/messages';
  import PictureIntake from './scan/PictureIntake.svelte';
  import type { Scanner } from './scan/scanner.svelte';
  import type { SolverState } from './solver-state.svelte';

  interface Props {
    text: string;
    scanner: Scanner;
    solver: SolverState;
    symbols: Symbols;
    messages: Messages;
    words: SolverMessages;
    scanWords: ScanMessages;
    /** The editor has taken a puzzle from a text. */
    onpasted: () => void;
  }

  let {
    text = $bindable(),
    scanner,
    solver,
    symbols,
    messages,
    words,
    scanWords,
    onpasted,
  }: Props = $props();

  let pasting: { readAtOnce: boolean } | null = $state(null);

  export function askForText(): void {
    pasting = { readAtOnce: false };
  }

  function pasted(puzzle: AnyPuzzle | null): void {
    const { editor } = scanner;
    pasting = null;
    if (!puzzle) return;
    scanner.remove();
    editor.change(puzzle);
    const at = fragmentValue(/#p=\S+/.exec(text)?.[0] ?? '', 'at');
    solver.linked = at === null ? null : linkedGame(editor.draft, at);
    onpasted();
  }

  function scanFile(file: File): void {
    pasting = null;
    void scanner.open(file);
  }

  function pasteOnPage(event: ClipboardEvent): void {
    const copied = event.clipboardData?.getData('text');
    if (!copied || pasting || scanner.stage || event.target instanceof HTMLInputElement) return;
    // The dialog takes the focus at once, and the browser would paste the text into it a second time.
    event.preventDefault();
    text = copied;
    pasting = { readAtOnce: true };
  }
</script>

<svelte:document onpaste={pasteOnPage} />

{#if pasting}
  <PasteDialog
    bind:text
    readAtOnce={pasting.readAtOnce}
    {solver}
    {symbols}
    {messages}
    words={words.paste}
    onpicture={scanFile}
    onclose={pasted}
  />
{/if}
<PictureIntake {scanner} {messages} words={scanWords} onpicture={scanFile} />
