<!-- @component The form for a book and its preview, as two cells of the page's grid. -->
<script lang="ts" module>
  import { BookForm } from './book-form.svelte';
  import { BookAutosave } from './book-autosave.svelte';
  import { StoredBook } from './stored-book';

  // The book outlasts this component, so that a look at another page loses nothing even where storage is blocked.
  const form = new BookForm();
  const autosave = new BookAutosave(form, new StoredBook(() => localStorage));
</script>

<script lang="ts">
  import { isCancellation } from '@puzzles/board/unstable-worker';
  import { onMount, tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import DownloadBar from '../print/DownloadBar.svelte';
  import { download } from '$lib/site/download';
  import { BookPrinter } from './book-printer.svelte';
  import { createBookWorker } from './book-worker';
  import BookFields from './BookFields.svelte';
  import BookFileBar from './BookFileBar.svelte';
  import ChapterList from './ChapterList.svelte';
  import { sampleBook } from './stock-books';
  import type { Wording } from './messages';
  import Note from './Note.svelte';
  import SpreadPreview from './SpreadPreview.svelte';

  let { wording }: { wording: Wording } = $props();

  const { words, book } = $derived(wording);
  const worker = createBookWorker();
  const printer = new BookPrinter(worker);
  let phase: 'restoring' | 'ready' | 'failed' = $state('restoring');
  let page = $state(1);
  /** The row of the chapter that was opened last. The preview stays with it until the visitor turns a page. */
  let followedId: number | null = $state(null);
  let fields: HTMLElement;
  let fileBar: BookFileBar | undefined = $state.raw();

  async function restore(): Promise<void> {
    try {
      await autosave.restore(worker);
      if (form.rows.length === 0) form.load(sampleBook(wording.locale));
      phase = 'ready';
    } catch (error) {
      if (phase === 'restoring' && !isCancellation(error)) phase = 'failed';
    }
  }

  /** Leads to the field at fault, or else to what is said about the fault. */
  async function showRefusal(): Promise<void> {
    await tick();
    const field =
      fields.querySelector<HTMLElement>('[aria-invalid=true]') ??
      fields.querySelector<HTMLElement>('[data-refused]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  async function makePdf(): Promise<void> {
    if (await printer.download(form.file)) await showRefusal();
  }

  function saveDamaged(): void {
    download(new Blob([autosave.damaged ?? ''], { type: 'application/json' }), 'book.json');
  }

  function turnTo(chosen: number): void {
    followedId = null;
    page = chosen;
  }

  // A change to the book moves its chapters to other pages, and may leave it without the page in view.
  $effect(() => {
    const preview = printer.previewOf(form.file);
    if (!preview) return;
    const followed = form.kept.find(({ id }) => id === followedId);
    const section = followed && printer.sectionOf(followed.chapter);
    if (section) page = section.page + 1;
    else if (followedId !== null || page > preview.pages) turnTo(1);
  });

  onMount(() => {
    void restore();
    return () => worker.close();
  });

  // Another tab may change the book, also while this page waits in the browser's history.
  $effect(() => on(window, 'storage', restore));
  $effect(() => on(window, 'pageshow', restore));

  $effect(() => {
    if (phase !== 'ready') return;
    const request = [form.file, page] as const;
    untrack(() => {
      autosave.save();
      printer.show(...request);
    });
  });
</script>

<div bind:this={fields} aria-busy={phase === 'restoring'}>
  {#if phase === 'ready'}
    <div role="status">
      {#if autosave.damaged !== null}<Note
          text={book.damaged}
          label={book.saveIt}
          onclick={saveDamaged}
        />{/if}
      {#if autosave.unsaved}<Note
          text={book.unsaved}
          label={book.saveIt}
          onclick={() => fileBar?.save()}
        />{/if}
    </div>
    <BookFields {form} refusal={printer.refused?.refusal ?? null} {wording} />
    <ChapterList {form} {printer} {worker} {wording} onopen={(id) => (followedId = id)} />
  {:else if phase === 'failed'}
    <p class="refusal" role="alert">{words.noBookForm}</p>
  {/if}
</div>
{#if phase === 'ready'}
  <section aria-label={words.preview}>
    <SpreadPreview {printer} {wording} onturn={turnTo} onrefusal={showRefusal} />
    <DownloadBar
      stage={printer.job?.kind === 'pdf' ? printer.job.stage : null}
      outcome={printer.outcome ? words.outcomes[printer.outcome] : ''}
      failed={printer.outcome === 'failed'}
      {words}
      ondownload={makePdf}
      oncancel={() => printer.cancel()}
      onshuffle={() => form.shuffle()}
    />
    <BookFileBar {form} {worker} {wording} onrefusal={showRefusal} bind:this={fileBar} />
  </section>
{/if}

<style>
  section {
    margin-block: var(--pz-6) var(--pz-4);
  }

  @media (min-width: 800px) and (min-height: 600px) {
    section {
      position: sticky;
      top: var(--pz-4);
    }
  }
</style>
