<!-- @component Saves and opens the book file, starts a new book, and says what became of the one before. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { FilePlus, FolderOpen, Save } from 'lucide';
  import { download } from '$lib/site/download';
  import type { BookForm } from './book-form.svelte';
  import type { BookWorker } from './book-worker';
  import { fileNameOf } from './file-name';
  import FileButton from '$lib/site/FileButton.svelte';
  import { newBook } from './stock-books';
  import type { Wording } from './messages';
  import Note from './Note.svelte';
  import { bookFileRefusalText } from './refusal-text';

  interface Props {
    form: BookForm;
    worker: BookWorker;
    wording: Wording;
    /** Leads to what is wrong with the book. */
    onrefusal: () => void;
  }

  let { form, worker, wording, onrefusal }: Props = $props();

  const { messages, book } = $derived(wording);
  const replaced = $derived(form.replaced.at(-1));
  let problem: { text: string; excerpt?: string } | null = $state.raw(null);
  let saveButton: HTMLButtonElement;

  export async function save(): Promise<void> {
    const { file } = form;
    const outcome = await worker.call('format', file).catch(() => null);
    problem = outcome ? null : { text: book.failed };
    if (outcome?.refusal) onrefusal();
    else if (outcome)
      download(new Blob([outcome.result], { type: 'application/json' }), fileNameOf(file, 'json'));
  }

  async function open([file]: File[]): Promise<void> {
    const outcome = await worker.call('open', file).catch(() => null);
    problem = null;
    if (!outcome) problem = { text: book.failed };
    else if (outcome.refusal)
      problem = {
        text: bookFileRefusalText(file.name, outcome.refusal, wording),
        excerpt: outcome.refusal.excerpt,
      };
    else form.load(outcome.result.file, { counts: outcome.result.counts, how: 'opened' });
  }

  function dismiss(): void {
    problem = null;
    saveButton.focus();
  }

  function undo(): void {
    form.undo();
    if (!replaced) saveButton.focus();
  }

  // A refusal is about the last file, so any change to the book clears it.
  $effect(() => {
    void form.file;
    problem = null;
  });
</script>

<div class="files">
  <button type="button" class="pz-button pz-plain" onclick={save} bind:this={saveButton}>
    <Icon icon={Save} />{book.save}
  </button>
  <FileButton
    plain
    label={book.open}
    icon={FolderOpen}
    accept=".json,.jsonc,application/json"
    onchoose={open}
  />
  <button
    type="button"
    class="pz-button pz-plain"
    onclick={() => form.load(newBook(wording.locale), { how: 'started' })}
  >
    <Icon icon={FilePlus} />{book.startAgain}
  </button>
</div>
<div role="status">
  {#if problem}
    <Note failed {...problem} label={messages.close} onclick={dismiss} />
  {:else if replaced}
    <Note text={book.replaced[replaced.how]} label={messages.tools.undo} onclick={undo} />
  {/if}
</div>

<style>
  .files {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-3);
    padding-top: var(--pz-1);
    border-top: 1px solid var(--pz-line);
  }
</style>
