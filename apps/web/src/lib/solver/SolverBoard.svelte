<!-- @component The board, for entering a puzzle and for following its solution. -->
<script lang="ts">
  import { cellOf, GridView, keepInView, type Messages } from '@puzzles/board/unstable';
  import { cellName, type Symbols } from '@puzzles/grid';
  import { signFinder, type Place } from '@puzzles/grid/internal';
  import type { Snippet } from 'svelte';
  import type { Editor } from './draft/editor.svelte';
  import { browseKey, typeKey } from './draft/keys';
  import { editByPointer } from './draft/pointer';
  import SignPlaces from './draft/SignPlaces.svelte';
  import type { SolverMessages } from './messages';
  import type { View } from './view';

  interface Props {
    editor: Editor;
    view: View;
    editable: boolean;
    symbols: Symbols;
    messages: Messages;
    words: SolverMessages;
    /** What lies over the grid while it is compared with a picture. The cursor then always shows. */
    overlay?: Snippet<[grid: HTMLElement]>;
  }

  let { editor, view, editable, symbols, messages, words, overlay }: Props = $props();

  /** A larger board pans under a finger, unless a region is being drawn. */
  const LARGEST_FIXED = 20;

  let root: HTMLElement;
  let gridElement: HTMLElement | undefined = $state();
  const { draft, cursor, enteringSigns, changedPlace } = $derived(editor);
  const signAt = $derived(signFinder(editor.input.signs));
  const drawable = $derived(editable && editor.input.withRegion !== undefined);
  const fixed = $derived(editor.stroke !== null || Math.max(draft.width, draft.height) <= LARGEST_FIXED);

  const cellElement = (cell: number): HTMLElement | null => root.querySelector(`[data-cell="${cell}"]`);

  function describe(place: Place): string {
    const same = signAt(place);
    const [first, second] = place.map((cell) => cellName(cell, draft.width));
    return words.signs.place(
      first,
      second,
      words.signs[same === null ? 'none' : same ? 'same' : 'different'],
    );
  }

  export function focus(): void {
    cellElement(editor.cursor)?.focus({ preventScroll: true });
  }

  /** Acts on a key, unless the board is out of sight. */
  export function press(event: KeyboardEvent): void {
    const { top, bottom } = root.getBoundingClientRect();
    if (event.defaultPrevented || bottom <= 0 || top >= innerHeight) return;
    if (!(editable ? typeKey : browseKey)(editor, event)) return;
    event.preventDefault();
    focus();
  }

  function input(grid: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    gridElement = grid;
    grid.addEventListener('keydown', press, { signal });
    grid.addEventListener('focusin', (event) => (editor.cursor = cellOf(event) ?? editor.cursor), { signal });
    if (editable) editByPointer(grid, editor, signal);
    return () => listening.abort();
  }

  $effect(() => {
    const element = cellElement(cursor);
    if (!element) return;
    if (root.matches(':focus-within')) element.focus({ preventScroll: true });
    keepInView(element);
  });

  $effect(() => {
    const [cell] =
      [...(view.marks ?? [])].find(
        ([, mark]) => mark.role === 'focus' || mark.role === 'wrong' || mark.deadEnd,
      ) ?? [];
    const element = cell === undefined ? null : cellElement(cell);
    if (element) keepInView(element);
  });
</script>

<div class={{ magnified: enteringSigns, compared: overlay }} bind:this={root}>
  <GridView
    puzzle={draft}
    board={view.board}
    marks={view.marks}
    {cursor}
    cursorStyle={drawable || overlay ? 'bold' : 'keyboard'}
    paints={drawable && fixed}
    {symbols}
    {messages}
    {input}
  />
  {#if gridElement}{@render overlay?.(gridElement)}{/if}
  {#if enteringSigns && gridElement}<SignPlaces {editor} grid={gridElement} label={describe} />{/if}
</div>
<p class="pz-unseen" role="status">{changedPlace ? describe(changedPlace) : ''}</p>

<style>
  div {
    height: 100%;
  }

  /* The cursor keeps off the cell's borders and signs, which are to be compared with the picture's. */
  .compared {
    --pz-cursor-width: 2px;
    --pz-cursor-inset: 0.11;
  }

  /* A place has half a cell's area, so a finger needs larger cells. A large board then pans. */
  @media (any-pointer: coarse) {
    .magnified {
      --pz-min-cell: 32px;
    }
  }
</style>
