<!-- @component The form for a book and its preview, as two cells of the page's grid. -->
<script lang="ts" module>
  import { BookOrder } from './book-order.svelte';
  import { OrderKeeper } from './order-keeper.svelte';
  import { StoredBook } from './stored-book';

  // The order outlasts the form, so that a look at another page loses nothing even where storage is blocked.
  const order = new BookOrder();
  const keeper = new OrderKeeper(order, new StoredBook(() => localStorage));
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
  import { firstBook } from './first-book';
  import type { Wording } from './messages';
  import Note from './Note.svelte';
  import SpreadPreview from './SpreadPreview.svelte';

  let { wording }: { wording: Wording } = $props();

  const { words, book } = $derived(wording);
  const worker = createBookWorker();
  const printer = new BookPrinter(worker);
  let phase: 'restoring' | 'ready' | 'failed' = $state('restoring');
  let page = $state(1);
  let form: HTMLElement;
  let fileBar: BookFileBar | undefined = $state.raw();

  async function restore(): Promise<void> {
    try {
      await keeper.restore(worker);
      if (order.rows.length === 0) order.load(firstBook(wording));
      phase = 'ready';
    } catch (error) {
      if (phase === 'restoring' && !isCancellation(error)) phase = 'failed';
    }
  }

  /** Leads to the field at fault, or else to what is said about the fault. */
  async function showRefusal(): Promise<void> {
    await tick();
    const field =
      form.querySelector<HTMLElement>('[aria-invalid=true]') ??
      form.querySelector<HTMLElement>('[data-refused]');
    field?.closest('details')?.setAttribute('open', '');
    field?.focus();
  }

  async function makePdf(): Promise<void> {
    if (await printer.download(order.file)) await showRefusal();
  }

  function saveDamaged(): void {
    download(new Blob([keeper.damaged ?? ''], { type: 'application/json' }), 'book.json');
  }

  function showChapter(index: number): void {
    const section = printer.preview?.sections.filter(({ kind }) => kind === 'chapter')[index];
    if (section) page = section.page + 1;
  }

  onMount(() => {
    void restore();
    return () => worker.close();
  });

  // Another tab may change the order, also while this page waits in the browser's history.
  $effect(() => on(window, 'storage', restore));
  $effect(() => on(window, 'pageshow', restore));

  $effect(() => {
    if (phase !== 'ready') return;
    const request = [order.file, page] as const;
    untrack(() => {
      keeper.save();
      printer.show(...request);
    });
  });
</script>

<div bind:this={form} aria-busy={phase === 'restoring'}>
  {#if phase === 'ready'}
    <div role="status">
      {#if keeper.damaged !== null}<Note text={book.damaged} label={book.saveIt} onclick={saveDamaged} />{/if}
      {#if keeper.unsaved}<Note
          text={book.unsaved}
          label={book.saveIt}
          onclick={() => fileBar?.save()}
        />{/if}
    </div>
    <BookFields {order} refusal={printer.refused?.refusal ?? null} {wording} />
    <ChapterList {order} {printer} {worker} {wording} onopen={showChapter} />
  {:else if phase === 'failed'}
    <p class="refusal" role="alert">{words.noBookForm}</p>
  {/if}
</div>
{#if phase === 'ready'}
  <section aria-label={words.preview}>
    <SpreadPreview {printer} {wording} onturn={(to) => (page = to)} onrefusal={showRefusal} />
    <DownloadBar
      stage={printer.job?.kind === 'pdf' ? printer.job.stage : null}
      outcome={printer.outcome ? words.outcomes[printer.outcome] : ''}
      failed={printer.outcome === 'failed'}
      {words}
      ondownload={makePdf}
      oncancel={() => printer.cancel()}
      onshuffle={() => order.shuffle()}
    />
    <BookFileBar {order} {worker} {wording} onrefusal={showRefusal} bind:this={fileBar} />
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
