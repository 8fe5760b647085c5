<!-- @component Reads a puzzle from text or a file, and asks which is meant where there are two readings. -->
<script lang="ts">
  import { GridView, type Messages } from '@puzzles/board/unstable';
  import { isCancellation } from '@puzzles/board/unstable-worker';
  import { decodeText } from '@puzzles/games';
  import { MAX_TEXT_LENGTH, type Symbols } from '@puzzles/grid';
  import { sayFault, type Fault } from '@puzzles/grid/internal';
  import type { AnyPuzzle } from '@puzzles/play';
  import { onMount } from 'svelte';
  import Fold from '$lib/forms/Fold.svelte';
  import PageDialog from '$lib/site/PageDialog.svelte';
  import { progress } from '$lib/site/player';
  import type { SolverMessages } from '../messages';
  import { isPicture } from '../scan/open-picture';
  import type { SolverState } from '../solver-state.svelte';
  import type { Refusal } from './read-pasted';

  interface Props {
    text: string;
    /** Whether the text is read as soon as the dialog opens. */
    readAtOnce: boolean;
    solver: SolverState;
    symbols: Symbols;
    messages: Messages;
    words: SolverMessages['paste'];
    /** For a file that turns out to be a picture. */
    onpicture: (file: File) => void;
    /** With the puzzle, if one was read. */
    onclose: (puzzle: AnyPuzzle | null) => void;
  }

  let {
    text = $bindable(),
    readAtOnce,
    solver,
    symbols,
    messages,
    words,
    onpicture,
    onclose,
  }: Props = $props();

  const SAMPLE = '1 . . 0\n. . 1 .\n. 0 . .\n1 . . .';

  let dialog: PageDialog | undefined;
  let field: HTMLTextAreaElement;
  let picker: HTMLInputElement;
  let readings: AnyPuzzle[] | null = $state.raw(null);
  let refusal: Refusal | null = $state.raw(null);
  let failed = $state(false);
  let chosen: AnyPuzzle | null = null;

  /** The library puts what it read in straight quotes. Those inside a sample of JSON follow no space, and stay. */
  function faultText(fault: Fault): string {
    const quoted = (_: string, space: string, inside: string): string => space + words.quoted(inside);
    return sayFault(fault, words.faults).replace(/(^|\s)"((?:\\.|[^"\\])*)"/g, quoted);
  }

  function choose(puzzle: AnyPuzzle): void {
    chosen = puzzle;
    dialog?.close();
  }

  function forget(): void {
    readings = refusal = null;
    failed = false;
  }

  async function read(): Promise<void> {
    const result = await solver.read(text, progress.today);
    if (!Array.isArray(result)) refusal = result;
    else if (result.length === 1) choose(result[0]);
    else readings = result;
  }

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = '';
    if (!file) return;
    if (await isPicture(file)) return onpicture(file);
    // UTF-16 takes two bytes a character.
    if (file.size > 2 * MAX_TEXT_LENGTH) return void (refusal = { code: 'TOO_LARGE', fault: ['tooLong'] });
    const bytes = await file.arrayBuffer();
    try {
      text = decodeText(bytes);
    } catch {
      return void (refusal = { code: 'BAD_TEXT', fault: ['notText'] });
    }
    await read();
  }

  async function attempt(task: () => Promise<void>): Promise<void> {
    forget();
    try {
      await task();
    } catch (error) {
      failed = !isCancellation(error);
    }
  }

  onMount(() => {
    field.focus();
    if (readAtOnce) void attempt(read);
  });
</script>

<PageDialog
  title={words.title}
  closeLabel={messages.close}
  onclose={() => onclose(chosen)}
  bind:this={dialog}
>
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
    {#if failed}
      <p class="refusal">{words.failed}</p>
    {:else if refusal}
      {const { code, fault, place } = $derived(refusal)}
      <p class="refusal">{fault ? faultText(fault) : messages.errors[code]}</p>
      {#if place}
        <p class="place"><span class="muted">{words.line(place.line)}</span> <samp>{place.text}</samp></p>
      {/if}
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
  <div class="formats">
    <Fold label={words.help}>
      <div>
        <p>{words.formats}</p>
        <p>{faultText(['needsRegions'])}</p>
        <p>{words.signs}</p>
      </div>
    </Fold>
  </div>
</PageDialog>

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
  }

  .formats {
    margin-top: var(--pz-2);
  }

  .refusal {
    color: var(--pz-error);
  }

  .place {
    padding-inline-start: var(--pz-2);
    border-inline-start: 3px solid var(--pz-error);
  }

  samp {
    display: block;
    font:
      1rem / 1.25 ui-monospace,
      monospace;
    white-space: pre-wrap;
    tab-size: 2;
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
