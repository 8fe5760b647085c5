<!-- @component The book's chapters, with buttons that add one. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { RecipeChapter } from '@puzzles/print';
  import { Plus, Upload } from 'lucide';
  import { tick } from 'svelte';
  import type { BookOrder, Chapter, Row } from './book-order.svelte';
  import type { BookPrinter } from './book-printer.svelte';
  import type { BookWorker } from './book-worker';
  import ChapterCard from './ChapterCard.svelte';
  import FileButton from '$lib/site/FileButton.svelte';
  import { MAX_BOOK_PUZZLES, MAX_CHAPTERS } from './limits';
  import type { Wording } from './messages';
  import { readOwnPuzzles } from './own-puzzles';
  import { without } from './recipe';
  import { readPlace, type Refusal } from './refusal';
  import { refusalText } from './refusal-text';

  interface Props {
    order: BookOrder;
    printer: BookPrinter;
    worker: BookWorker;
    wording: Wording;
    /** Called with the index of a chapter whose fields were opened. */
    onopen: (index: number) => void;
  }

  let { order, printer, worker, wording, onopen }: Props = $props();

  const NEW_RECIPE: RecipeChapter = { game: 'suguru', size: 8, stars: 3, count: 20 };
  const BOOK_FIELDS = ['title', 'subtitle', 'author', 'imprint', 'trim'];

  const { messages, book } = $derived(wording);
  const { refused } = $derived(printer);
  const refusal = $derived(refused?.refusal ?? null);
  const refusedIndex = $derived(refusal && readPlace(refusal.place).chapter);
  /** A refusal that belongs to no field and no chapter. */
  const general = $derived(
    refusal && refusedIndex === null && !BOOK_FIELDS.includes(refusal.place)
      ? refusalText(refusal, wording)
      : '',
  );
  let openId: number | null = $state(null);
  let problem = $state('');
  let list: HTMLElement;

  const refusalOf = (row: Row): Refusal | null => (order.kept.indexOf(row) === refusedIndex ? refusal : null);

  async function focusRow(id: number): Promise<void> {
    await tick();
    list.children[order.rows.findIndex((row) => row.id === id)]?.querySelector('button')?.focus();
  }

  function toggle(row: Row): void {
    openId = openId === row.id ? null : row.id;
    if (openId !== null) onopen(order.kept.indexOf(row));
  }

  function setRemoved({ id }: Row, removed: boolean): void {
    order.setRemoved(id, removed);
    void focusRow(id);
  }

  function add(chapter: Chapter): void {
    openId = order.add(chapter);
    void focusRow(openId);
  }

  /** A new chapter starts as the last recipe, since it mostly differs in one thing. */
  function addRecipe(): void {
    const last = order.file.chapters.filter((chapter) => 'game' in chapter).at(-1) ?? NEW_RECIPE;
    add({ ...without(last, ['title']), count: Math.min(last.count, order.room) });
  }

  async function addOwn(files: File[]): Promise<void> {
    const lists = await readOwnPuzzles(worker, files, order.room, wording);
    if (typeof lists === 'string') problem = lists;
    else add({ puzzles: lists.flat() });
  }

  // A refusal is about the last files, so any change to the book clears it.
  $effect(() => {
    void order.file;
    problem = '';
  });
</script>

<h2 class="ruled">{book.chapters} <span class="muted">{book.puzzles(order.total)}</span></h2>
<p class="refusal general" role="status" tabindex="-1" data-refused={general ? '' : undefined}>{general}</p>
<ol bind:this={list}>
  {#each order.rows as row (row.id)}
    <li>
      {#if row.removed}
        <p class="removed muted">
          {book.removed(row.chapter.title?.trim() || book.puzzles(row.count))}
          <button type="button" class="pz-button pz-plain" onclick={() => setRemoved(row, false)}>
            {messages.tools.undo}
          </button>
        </p>
      {:else}
        <ChapterCard
          {order}
          {row}
          printedTitle={printer.printedTitle(row.chapter)}
          open={row.id === openId}
          refusal={refusalOf(row)}
          current={refused?.file === order.file}
          {worker}
          {wording}
          ontoggle={() => toggle(row)}
          onremove={() => setRemoved(row, true)}
        />
      {/if}
    </li>
  {/each}
</ol>
<div class="adding">
  <button
    type="button"
    class="pz-button"
    aria-disabled={order.isFull}
    onclick={() => order.isFull || addRecipe()}
  >
    <Icon icon={Plus} />{book.addChapter}
  </button>
  <FileButton multiple label={book.addOwn} icon={Upload} enabled={!order.isFull} onchoose={addOwn} />
</div>
<p class="refusal" role="status">{problem}</p>
<p class="note muted">{order.isFull ? book.faults.tooMany(MAX_BOOK_PUZZLES, MAX_CHAPTERS) : book.ownNote}</p>

<style>
  h2 {
    display: flex;
    gap: var(--pz-3);
    align-items: baseline;
    justify-content: space-between;
    margin-block: var(--pz-4) var(--pz-3);
  }

  h2 span {
    font-size: 0.875rem;
    font-weight: 400;
    letter-spacing: 0;
  }

  p.general:not(:empty) {
    margin-bottom: var(--pz-3);
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .removed {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    margin: 0;
    padding: 0 var(--pz-1) 0 var(--pz-3);
    border: 1px dashed var(--pz-line);
    border-radius: var(--pz-radius);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .removed button {
    flex: none;
  }

  .adding {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--pz-2);
    margin-top: var(--pz-3);
  }

  .note {
    margin: var(--pz-2) 0 0;
    font-size: 0.8125rem;
  }
</style>
