<!-- @component The book's chapters, with buttons that add one. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Plus, Upload } from 'lucide';
  import { tick } from 'svelte';
  import type { BookForm, Chapter, Row } from './book-form.svelte';
  import type { BookPrinter } from './book-printer.svelte';
  import type { BookWorker } from './book-worker';
  import ChapterCard from './ChapterCard.svelte';
  import FileButton from '$lib/site/FileButton.svelte';
  import { MAX_BOOK_PUZZLES, MAX_CHAPTERS } from './limits';
  import type { Wording } from './messages';
  import { readOwnPuzzles } from './own-puzzles';
  import { without } from './object-fields';
  import { NEW_RECIPE } from './stock-books';
  import { readPlace, type Refusal } from './refusal';
  import { refusalText } from './refusal-text';

  interface Props {
    form: BookForm;
    printer: BookPrinter;
    worker: BookWorker;
    wording: Wording;
    /** Called with the id of a row whose fields were opened. */
    onopen: (id: number) => void;
  }

  let { form, printer, worker, wording, onopen }: Props = $props();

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

  const refusalOf = (row: Row): Refusal | null => (form.kept.indexOf(row) === refusedIndex ? refusal : null);

  async function focusRow(id: number): Promise<void> {
    await tick();
    list.children[form.listed.findIndex((row) => row.id === id)]?.querySelector('button')?.focus();
  }

  function toggle(row: Row): void {
    openId = openId === row.id ? null : row.id;
    if (openId !== null) onopen(openId);
  }

  function setRemoved({ id }: Row, removed: boolean): void {
    form.setRemoved(id, removed);
    void focusRow(id);
  }

  function add(chapter: Chapter): void {
    openId = form.add(chapter);
    onopen(openId);
    void focusRow(openId);
  }

  /** A new chapter starts as the last recipe, since it mostly differs in one thing. */
  function addRecipe(): void {
    const last = form.file.chapters.filter((chapter) => 'game' in chapter).at(-1) ?? NEW_RECIPE;
    add({ ...without(last, ['title']), count: Math.min(last.count, form.room) });
  }

  async function addOwn(files: File[]): Promise<void> {
    const lists = await readOwnPuzzles(worker, files, form.room, wording);
    if (typeof lists === 'string') problem = lists;
    else add({ puzzles: lists.flat() });
  }

  // A refusal is about the last files, so any change to the book clears it.
  $effect(() => {
    void form.file;
    problem = '';
  });
</script>

<h2 class="ruled">{book.chapters} <span class="muted">{book.puzzles(form.total)}</span></h2>
<p class="refusal general" role="status" tabindex="-1" data-refused={general ? '' : undefined}>{general}</p>
<ol bind:this={list}>
  {#each form.listed as row (row.id)}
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
          {form}
          {row}
          printedTitle={printer.sectionOf(row.chapter)?.title}
          open={row.id === openId}
          refusal={refusalOf(row)}
          current={refused?.file === form.file}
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
    aria-disabled={form.isFull}
    onclick={() => form.isFull || addRecipe()}
  >
    <Icon icon={Plus} />{book.addChapter}
  </button>
  <FileButton multiple label={book.addOwn} icon={Upload} enabled={!form.isFull} onchoose={addOwn} />
</div>
<p class="refusal" role="status">{problem}</p>
{#if form.isFull || problem}
  <p class="help">{form.isFull ? book.faults.tooMany(MAX_BOOK_PUZZLES, MAX_CHAPTERS) : book.ownNote}</p>
{/if}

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
</style>
