<!-- @component Takes a whole puzzle into the editor: from a text that is pasted or opened, or from a picture. -->
<script lang="ts">
  import type { Puzzle } from '@puzzles/games';
  import type { SolverTexts } from '../messages';
  import PictureIntake from '../scan/PictureIntake.svelte';
  import type { SolverModel } from '../solver-model.svelte';
  import PasteDialog from './PasteDialog.svelte';

  let {
    text = $bindable(),
    model,
    texts,
  }: { text: string; model: SolverModel; texts: SolverTexts } = $props();

  const { scanner, solver, symbols } = $derived(model);
  const { words, scanWords } = $derived(texts);
  const { messages } = $derived(texts.language);
  let pasting: { readAtOnce: boolean } | null = $state(null);

  export function askForText(): void {
    pasting = { readAtOnce: false };
  }

  function pasted(puzzle: Puzzle | null): void {
    pasting = null;
    if (puzzle) model.paste(puzzle, text);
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
