<!-- @component Draws a puzzle as an ARIA grid that fills its parent's box. It takes no input itself. -->
<script lang="ts">
  import type { Puzzle } from '@puzzles/games';
  import { cellName, columnName, type Symbols } from '@puzzles/grid';
  import { boardOf, type Board, type ShownFault } from '@puzzles/play';
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { afterFrame } from '../after-frame';
  import type { Messages } from '../messages';
  import { puzzleUiFor, traitsOf } from '../per-game';
  import Cell from './Cell.svelte';
  import { CellUpdater } from './cell-updater.svelte';
  import { labelOf } from './cell-markup';
  import { cellsToRedraw, cellView, litCells, type CellView, type GridState } from './cell-view';
  import Counters from './Counters.svelte';
  import type { Marks } from './marks';
  import { snapLinesToPixels } from './measure';
  import Signs from './Signs.svelte';

  interface Props {
    puzzle: Puzzle;
    messages: Messages;
    /** The givens if left out. */
    board?: Board;
    symbols?: Symbols;
    /** The cell that is the tab stop. Without one the board is read-only. */
    cursor?: number | null;
    /**
     * A `keyboard` cursor shows only under keyboard focus. A `thin` one leaves room for a hint's marks in the
     * same cell.
     */
    cursorStyle?: 'bold' | 'thin' | 'keyboard';
    /** Whether dragging a finger is for `input` to handle. Otherwise it pans the board or scrolls the page. */
    paints?: boolean;
    /** Whether to shade the cursor's region and neighbours. */
    shaded?: boolean;
    /** Lights up this digit wherever it stands, notes included, in place of the digit at the cursor. */
    litDigit?: number | null;
    faults?: ReadonlyMap<number, readonly ShownFault[]>;
    marks?: Marks | null;
    /** The cells of a line or region that has just been completed. */
    completed?: readonly number[];
    won?: boolean;
    counters?: boolean;
    coordinates?: boolean;
    /** In CSS pixels. A board larger than its box pans inside it. */
    cellSize?: number | null;
    /** Attached to the grid element. Every cell in it has `data-cell`. */
    input?: Attachment<HTMLElement>;
  }

  let {
    puzzle,
    messages,
    board = boardOf({ grid: puzzle.givens }),
    symbols = 'shapes',
    cursor = null,
    cursorStyle = 'bold',
    paints,
    shaded = false,
    litDigit = null,
    faults,
    marks,
    completed = [],
    won = false,
    counters = false,
    coordinates = true,
    cellSize = null,
    input,
  }: Props = $props();

  const { width, height } = $derived(puzzle);
  const traits = $derived(traitsOf(puzzle.game));
  const puzzleUi = $derived(puzzleUiFor(puzzle));
  const columns = $derived([...Array(width).keys()]);
  const rows = $derived([...Array(height).keys()]);
  const thinLines = $derived(
    columns.map((x) => `M${x} 0v${height}`).join('') + rows.map((y) => `M0 ${y}h${width}`).join(''),
  );
  const cellNames = $derived(Array.from({ length: width * height }, (_, cell) => cellName(cell, width)));
  const regions = $derived(puzzleUi.regions());
  const signs = $derived(puzzleUi.signs);
  /** How each cell is related to others, in words: its region or its signs. */
  const relations = $derived.by(() => {
    const names = new Map([...new Set(regions)].map((cells) => [cells, nameRegion(cells)]));
    const all = regions.map((cells) => [names.get(cells)]);
    for (const { cells, same } of signs)
      cells.forEach((cell, end) =>
        (all[cell] ??= []).push(messages.cell.sign(same, cellNames[cells[1 - end]])),
      );
    return all;
  });
  const noteRows = $derived(regions.some((cells) => cells.length > 6) ? 3 : 2);
  const shades = $derived(shaded && cursor !== null ? puzzleUi.shades(cursor) : null);
  const counts = $derived(counters ? puzzleUi.counts(board.grid) : null);

  const shown = $derived({
    puzzle,
    board,
    symbols,
    messages,
    cursor,
    litDigit,
    faults,
    marks,
    completed,
    won,
    shades,
  });
  let destroyed = false;
  let drawn = untrack(() => shown);
  // A grid of another size gets new cells.
  const updaters = $derived.by(() => {
    void [width, height];
    return untrack(() =>
      board.grid.map((_, cell) => cellView(shown, cell)).map((view) => new CellUpdater(view, label(view))),
    );
  });
  let dots = $state.raw(dotsOf(drawn));

  // The cells are redrawn at once. A new puzzle's labels and a move's lit digits are slow, and wait for the next frame.
  $effect.pre(() => {
    const [before, state, all] = [drawn, shown, updaters];
    const cells = before === state ? [] : cellsToRedraw(before, state).map((cell) => all[cell]);
    for (const updater of cells) updater.show(cellView(state, updater.view.cell));
    drawn = state;
    if (before.puzzle === state.puzzle) untrack(() => relabel(cells));
    else afterFrame(() => destroyed || relabel(updaters));
    if (before.puzzle !== state.puzzle || before.board === state.board) dots = dotsOf(state);
    else afterFrame(() => (dots = dotsOf(drawn)));
  });

  $effect(() => () => (destroyed = true));

  /** One path with a dot for each lit cell. Restyling dozens of cells would cost more than the move itself. */
  function dotsOf(state: GridState): string {
    const across = state.puzzle.width;
    // A dot is a very short line with round ends. WebKit would paint a line of no length twice.
    return litCells(state)
      .map((cell) => `M${(cell % across) + 0.5} ${Math.floor(cell / across) + 0.5}h.001`)
      .join('');
  }

  function label(view: CellView): string {
    return labelOf(view, cellNames[view.cell], relations[view.cell]?.join(', '), messages);
  }

  function relabel(cells: CellUpdater[]): void {
    for (const updater of cells) updater.relabel(label(updater.view));
  }

  /** By its first cell, as the hints do. */
  function nameRegion(cells: number[]): string {
    return messages.cell.region(cellName(cells[0], width), cells.length);
  }

  const overfull = (cell: number): boolean => faults?.get(cell)?.includes('count') ?? false;
</script>

<div class="pz-frame" data-cursor={cursor === null ? undefined : cursorStyle}>
  <div
    class={['pz-board', { 'pz-with-coordinates': coordinates, 'pz-with-counters': counts }]}
    part="board"
    data-shaded-givens={traits.shadesGivens || undefined}
    data-pans={cursor !== null || cellSize !== null || undefined}
    data-won={won || undefined}
    style:--pz-columns={width}
    style:--pz-rows={height}
    style:--pz-note-rows={noteRows}
    style:--pz-set-cell={cellSize && `${cellSize}px`}
  >
    {#if coordinates}
      <div class="pz-letters" aria-hidden="true">
        {#each columns as column (column)}<span>{columnName(column)}</span>{/each}
      </div>
      <div class="pz-numbers" aria-hidden="true">
        {#each rows as row (row)}<span>{row + 1}</span>{/each}
      </div>
    {/if}
    <div class="pz-field" {@attach snapLinesToPixels(width)}>
      <div
        role="grid"
        class={['pz-grid', { 'pz-paints': paints, 'pz-with-signs': signs.length }]}
        aria-label={messages.cell.board(messages.games[puzzle.game], width, height)}
        aria-readonly={cursor === null || undefined}
        {@attach input}
      >
        {#each rows as row (row)}
          <div role="row" class="pz-row">
            {#each updaters.slice(row * width, (row + 1) * width) as updater (updater)}<Cell
                {updater}
              />{/each}
          </div>
        {/each}
      </div>
      <svg class="pz-lines" viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true">
        <path class="pz-alike" d={dots} />
        <path class="pz-thin" d={thinLines} />
        <path class="pz-heavy" d="M0 0H{width}V{height}H0Z{puzzleUi.borders()}" />
      </svg>
      <Signs {signs} {shown} />
    </div>
    {#if counts}
      {const disc = $derived(traits.glyph(1, symbols))}
      {const ring = $derived(traits.glyph(0, symbols))}
      <Counters
        of="rows"
        counts={counts.rows}
        marked={(row) => !faults || overfull(row * width)}
        {disc}
        {ring}
        {messages}
      />
      <Counters
        of="columns"
        counts={counts.columns}
        marked={(column) => !faults || overfull(column)}
        {disc}
        {ring}
        {messages}
      />
    {/if}
  </div>
</div>
