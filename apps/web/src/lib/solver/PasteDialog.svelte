<!-- @component Reads a puzzle from text or a file, and asks which is meant where there are two readings. -->
<script lang="ts">
  import { Dialog, GridView, type Messages } from '@puzzles/board/unstable';
  import { isCancellation } from '@puzzles/board/unstable-worker';
  import { decodeText, PuzzleError, type PuzzleErrorCode } from '@puzzles/games';
  import { MAX_TEXT_LENGTH } from '@puzzles/grid';
  import type { AnyPuzzle, Settings } from '@puzzles/play';
  import { onMount } from 'svelte';
  import type { SolverState } from './solver-state.svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    text: string;
    /** Whether the text is read as soon as the dialog opens. */
    readAtOnce: boolean;
    solver: SolverState;
    symbols: Settings['symbols'];
    messages: Messages;
    words: SolverMessages['paste'];
    /** With the puzzle, if one was read. */
    onclose: (puzzle: AnyPuzzle | null) => void;
  }

  let { text = $bindable(), readAtOnce, solver, symbols, messages, words, onclose }: Props = $props();

  const SAMPLE = '1 . . 0\n. . 1 .\n. 0 . .\n1 . . .';

  let dialog: Dialog | undefined;
  let field: HTMLTextAreaElement;
  let picker: HTMLInputElement;
  let readings: AnyPuzzle[] | null = $state.raw(null);
  /** Its `message` is the library's, in English. */
  let refusal: { code: PuzzleErrorCode; line?: number; message?: string } | null = $state.raw(null);
  let failure: 'failed' | 'notText' | null = $state(null);
  let chosen: AnyPuzzle | null = null;

  function choose(puzzle: AnyPuzzle): void {
    chosen = puzzle;
    dialog?.close();
  }

  function forget(): void {
    readings = refusal = failure = null;
  }

  async function read(): Promise<void> {
    const puzzles = await solver.read(text);
    if (puzzles.length === 1) choose(puzzles[0]);
    else readings = puzzles;
  }

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    // UTF-16 takes two bytes a character.
    if (file.size > 2 * MAX_TEXT_LENGTH) return void (refusal = { code: 'TOO_LARGE' });
    const bytes = await file.arrayBuffer();
    try {
      text = decodeText(bytes);
    } catch {
      return void (failure = 'notText');
    }
    await read();
  }

  async function attempt(task: () => Promise<void>): Promise<void> {
    forget();
    try {
      await task();
    } catch (error) {
      if (error instanceof PuzzleError) refusal = error;
      else if (!isCancellation(error)) failure = 'failed';
    }
  }

  onMount(() => {
    field.focus();
    if (readAtOnce) void attempt(read);
  });
</script>

<Dialog title={words.title} closeLabel={messages.close} onclose={() => onclose(chosen)} bind:this={dialog}>
  <label class="field">
    <span class="muted">{words.label}</span>
    <textarea
      rows="6"
      spellcheck="false"
      autocapitalize="off"
      placeholder={SAMPLE}
      oninput={forget}
      bind:value={text}
      bind:this={field}></textarea>
  </label>
  <div aria-live="polite">
    {#if failure}
      <p class="refusal">{words[failure]}</p>
    {:else if refusal}
      {const { code, line, message } = $derived(refusal)}
      <p class="refusal">
        {messages.errors[code]}
        {#if line}{words.lookAt(line)}{/if}
        {#if code === 'AMBIGUOUS_TEXT'}{words.howToClarify}{/if}
      </p>
      {#if message}<p class="muted" lang="en">{message}</p>{/if}
    {:else if readings}
      <p><strong>{words.which}</strong></p>
      <div class="readings">
        {#each readings as puzzle, index (puzzle)}
          <div>
            <div class="square"><GridView {puzzle} {messages} {symbols} coordinates={false} /></div>
            <button type="button" class="pz-button" onclick={() => choose(puzzle)}>
              {words.reading(index + 1)}
            </button>
          </div>
        {/each}
      </div>
    {/if}
  </div>
  <div class="pz-actions">
    <button type="button" class="pz-button pz-primary" onclick={() => attempt(read)}>{words.read}</button>
    <button type="button" class="pz-button" onclick={() => picker.click()}>{words.file}</button>
    <input type="file" hidden onchange={() => attempt(open)} bind:this={picker} />
  </div>
</Dialog>

<style>
  span {
    margin-bottom: var(--pz-1);
  }

  span,
  p {
    font-size: 0.875rem;
    line-height: 1.4;
  }

  p {
    margin: var(--pz-2) 0 0;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .refusal {
    color: var(--pz-error);
    white-space: normal;
  }

  .field textarea {
    font:
      1rem / 1.25 ui-monospace,
      monospace;
    white-space: pre;
    resize: vertical;
  }

  .readings {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--pz-3);
    margin-top: var(--pz-2);
  }

  .readings button {
    width: 100%;
    margin-top: var(--pz-1);
    padding-inline: var(--pz-2);
    font-size: 0.875rem;
  }
</style>
