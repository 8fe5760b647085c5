<!-- @component A chapter in the list: a line that sums it up, and opens its fields. -->
<script lang="ts">
  import { Icon, Select } from '@puzzles/board/unstable';
  import { ArrowDown, ArrowUp, ChevronDown, Trash2 } from 'lucide';
  import { tick } from 'svelte';
  import { PER_PAGE } from '../print/pack-snapshot';
  import IconButton from '../print/IconButton.svelte';
  import type { BookForm, Chapter, Row } from './book-form.svelte';
  import type { BookWorker } from './book-worker';
  import { chapterSummary } from './chapter-summary';
  import ChapterRefusal from './ChapterRefusal.svelte';
  import type { Wording } from './messages';
  import { withFields } from './object-fields';
  import OwnPuzzles from './OwnPuzzles.svelte';
  import RecipeFields from './RecipeFields.svelte';
  import { readPlace, type Refusal } from './refusal';
  import { refusalText } from './refusal-text';
  import TextField from '../forms/TextField.svelte';

  interface Props {
    form: BookForm;
    row: Row;
    /** Its title in the preview, if that shows the chapter as it is now. */
    printedTitle: string | undefined;
    open: boolean;
    /** What is wrong with this chapter. */
    refusal: Refusal | null;
    /** Whether the book is still as it was refused. */
    current: boolean;
    worker: BookWorker;
    wording: Wording;
    ontoggle: () => void;
    onremove: () => void;
  }

  let { form, row, printedTitle, open, refusal, current, worker, wording, ontoggle, onremove }: Props =
    $props();

  const AUTOMATIC = 0;
  const { messages, words, book } = $derived(wording);
  const { id, chapter } = $derived(row);
  const index = $derived(form.kept.indexOf(row));
  // The book names an untitled chapter after its puzzles. Until the preview tells how, the game stands in.
  const name = $derived(
    chapter.title?.trim() ||
      (printedTitle ?? ('game' in chapter ? messages.games[chapter.game] : book.chapter(index + 1))),
  );
  const isOfTitle = $derived(refusal !== null && readPlace(refusal.place).field === 'title');
  // A chapter that waits for its files asks for them in its fields.
  const waits = $derived('files' in chapter);
  const shown = $derived(open || waits);
  let toggle: HTMLButtonElement;

  const change = (changed: Chapter): void => form.change(id, changed);

  /** A button loses the focus when its chapter is moved in the document. */
  async function move(step: -1 | 1): Promise<void> {
    const focused = document.activeElement as HTMLElement | null;
    form.move(id, step);
    await tick();
    focused?.focus();
  }
</script>

{#snippet perPage()}
  <Select
    labelled
    label={words.perPage}
    value={chapter.perPage ?? AUTOMATIC}
    options={[
      [AUTOMATIC, book.automatic] as const,
      ...PER_PAGE.map((count) => [count, String(count)] as const),
    ]}
    onchange={(count) => change(withFields(chapter, { perPage: count || undefined }))}
  />
{/snippet}

<div class={['card', { refused: refusal }]}>
  <button
    type="button"
    class="pz-control toggle"
    aria-expanded={shown}
    data-refused={refusal ? '' : undefined}
    onclick={ontoggle}
    bind:this={toggle}
  >
    <span class="number">{index + 1}</span>
    <span class="names">
      <strong>{name}</strong>
      <span class="muted">{chapterSummary(row, wording)}</span>
    </span>
    <Icon icon={ChevronDown} />
  </button>
  <ChapterRefusal
    {form}
    {row}
    refusal={waits || (isOfTitle && shown) ? null : refusal}
    {current}
    {wording}
    onmended={() => toggle.focus()}
  />
  {#if shown}
    <div class="fields">
      <TextField
        label={book.chapterTitle}
        value={chapter.title}
        placeholder={name}
        lines={1}
        refusal={refusal && isOfTitle ? refusalText(refusal, wording) : ''}
        oninput={(title) => change(withFields(chapter, { title: title || undefined }))}
      />
      {#if 'game' in chapter}
        <RecipeFields recipe={chapter} room={form.room} {wording} onchange={change}>
          {@render perPage()}
        </RecipeFields>
      {:else}
        {@render perPage()}
        <OwnPuzzles {chapter} room={form.room} {worker} {wording} onchange={change} />
      {/if}
      <div class="wide tools">
        <IconButton label={book.moveUp} icon={ArrowUp} enabled={index > 0} onclick={() => move(-1)} />
        <IconButton
          label={book.moveDown}
          icon={ArrowDown}
          enabled={index < form.kept.length - 1}
          onclick={() => move(1)}
        />
        <button
          type="button"
          class="pz-button pz-plain"
          aria-disabled={form.kept.length === 1}
          onclick={() => form.kept.length > 1 && onremove()}
        >
          <Icon icon={Trash2} />{book.remove}
        </button>
      </div>
    </div>
  {/if}
</div>

<style>
  .card {
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background: var(--pz-surface);
  }

  .refused {
    border-color: var(--pz-error);
  }

  .toggle {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    width: 100%;
    padding: var(--pz-3);
    text-align: start;
  }

  .toggle > :global(svg) {
    color: var(--pz-muted);
  }

  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }

  .number {
    min-width: 1.25rem;
    color: var(--pz-muted);
    font-size: 1.25rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .names {
    display: grid;
    flex: 1;
    gap: 2px;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 600;
  }

  .muted {
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1.35;
  }

  .fields {
    padding: var(--pz-1) var(--pz-3);
  }

  .tools {
    display: flex;
    padding-top: var(--pz-1);
    border-top: 1px solid var(--pz-line);
  }

  .tools > button {
    margin-left: auto;
  }
</style>
