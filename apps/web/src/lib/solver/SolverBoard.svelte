<!-- @component The board, for entering a puzzle and for following its solution. -->
<script lang="ts">
  import { cellOf, GridView, keepInView, type Messages } from '@puzzles/board/unstable';
  import type { Settings } from '@puzzles/play';
  import type { Editor } from './editor.svelte';
  import { browseKey, typeKey } from './keys';
  import { editByPointer } from './pointer';
  import type { View } from './view';

  interface Props {
    editor: Editor;
    view: View;
    editable: boolean;
    symbols: Settings['symbols'];
    messages: Messages;
  }

  let { editor, view, editable, symbols, messages }: Props = $props();

  /** A larger board pans under a finger, unless a region is being drawn. */
  const LARGEST_FIXED = 20;

  let root: HTMLElement;
  const { draft, cursor } = $derived(editor);
  const drawable = $derived(editable && editor.input.withRegion !== undefined);
  const fixed = $derived(editor.stroke !== null || Math.max(draft.width, draft.height) <= LARGEST_FIXED);

  const cellElement = (cell: number): HTMLElement | null => root.querySelector(`[data-cell="${cell}"]`);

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

<div bind:this={root}>
  <GridView
    puzzle={draft}
    board={view.board}
    marks={view.marks}
    {cursor}
    cursorStyle={drawable ? 'bold' : 'keyboard'}
    paints={drawable && fixed}
    {symbols}
    {messages}
    {input}
  />
</div>

<style>
  div {
    height: 100%;
  }
</style>
