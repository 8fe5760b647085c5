<!-- @component A session's board, played by pointer and keyboard. -->
<script lang="ts">
  import { cellName, type Symbols } from '@puzzles/grid';
  import { commandForKey, type Board, type Command, type Session } from '@puzzles/play';
  import { untrack } from 'svelte';
  import type { Messages } from '../messages';
  import { puzzleUiFor, traitsOf } from '../per-game';
  import { reactive } from '../reactive.svelte';
  import GridView from './GridView.svelte';
  import type { Marks } from './marks';
  import { keepInView } from './measure';
  import { cellOf, chooseByPointer, Cycler, paintByPointer } from './pointer';

  interface Props {
    session: Session;
    messages: Messages;
    symbols?: Symbols;
    errorsAtOnce?: boolean;
    counters?: boolean;
    marks?: Marks | null;
    /** Always shows a thin cursor. Otherwise marks hide the cursor from a player who uses a pointer. */
    thinCursor?: boolean;
    cellSize?: number | null;
    /** Shown instead of the session's board, in a replay. */
    replayed?: Board | null;
    /** Called for the keys that the game around the board has to handle. */
    oncommand?: (command: 'pause' | 'hint' | 'counters') => void;
  }

  let {
    session,
    messages,
    symbols,
    errorsAtOnce = true,
    counters,
    marks,
    thinCursor,
    cellSize,
    replayed,
    oncommand,
  }: Props = $props();

  const REPEATABLE: Command['type'][] = ['step', 'undo', 'redo'];

  const live = reactive(() => session);
  const traits = $derived(traitsOf(session.puzzle.game));
  const board = $derived(live().board);
  const cursor = $derived(live().cursor);
  const solved = $derived(live().solved);
  const faults = $derived(live().faults(errorsAtOnce));
  // On a larger board a finger pans instead of painting.
  const fitsAPhone = $derived(Math.max(session.puzzle.width, session.puzzle.height) <= 20);
  const cycler = $derived(new Cycler(session));

  let root: HTMLElement;
  let completed: number[] = $state.raw([]);

  /** For screen readers: the error at the cursor, or else the first one. */
  const faultText = $derived.by(() => {
    const cell = faults.has(untrack(() => cursor)) ? untrack(() => cursor) : [...faults.keys()][0];
    const [fault] = faults.get(cell) ?? [];
    return fault ? `${cellName(cell, session.puzzle.width)}, ${messages.cell.faults[fault]}` : '';
  });
  // It is announced only when the number of errors changes, and not at every move of the cursor.
  const faultCount = $derived(faults.size);
  const announcement = $derived(faultCount > 0 ? untrack(() => faultText) : '');

  const cursorElement = (): HTMLElement | null => root.querySelector(`[data-cell="${session.cursor}"]`);

  /** Moves the keyboard's focus to the cursor's cell. */
  export function focus(): void {
    cursorElement()?.focus({ preventScroll: true });
  }

  function run(command: Command): void {
    if (command.type === 'step') session.step(command.right, command.down);
    else if (command.type === 'enter') session.enter(command.value, command.asNote);
    else if (command.type === 'cycle') cycler.cycle();
    else if (command.type === 'notes') session.toggleNotes();
    else if (command.type === 'clear' || command.type === 'undo' || command.type === 'redo')
      session[command.type]();
    else oncommand?.(command.type);
  }

  /** Acts on a key, if it is one of the game's. */
  export function press(event: KeyboardEvent): void {
    const command = event.defaultPrevented ? null : commandForKey(session.puzzle.game, event);
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !REPEATABLE.includes(command.type)) return;
    focus();
    run(command);
  }

  function input(grid: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const attachedCycler = cycler;
    if (traits.paints) paintByPointer(grid, session, cycler, signal);
    else chooseByPointer(grid, session, signal);
    const follow = (event: FocusEvent): void => {
      const cell = cellOf(event);
      if (cell !== null && cell !== session.cursor) session.select(cell);
    };
    grid.addEventListener('focusin', follow, { signal });
    grid.addEventListener('keydown', press, { signal });
    return () => {
      listening.abort();
      attachedCycler.stop();
    };
  }

  function groupsJustCompleted(): number[] {
    const broken = session.faults(errorsAtOnce);
    const done = (cell: number): boolean => session.board.grid[cell] !== null && !broken.has(cell);
    return puzzleUiFor(session.puzzle)
      .groupsOf(session.cursor)
      .filter((cells) => cells.every(done))
      .flat();
  }

  $effect(() => {
    completed = [];
    return session.subscribe(
      (event) => event === 'move' && (completed = session.solved ? [] : groupsJustCompleted()),
    );
  });

  /** Pans to the cells selected. Measuring forces a layout, so it waits for the next frame, which lays out anyway. */
  function panTo(...selectors: string[]): () => void {
    const frame = requestAnimationFrame(() => {
      for (const selector of selectors) root.querySelectorAll<HTMLElement>(selector).forEach(keepInView);
    });
    return () => cancelAnimationFrame(frame);
  }

  $effect(() => {
    void cellSize;
    if (root.matches(':focus-within')) focus();
    return panTo(`[data-cell="${cursor}"]`);
  });

  // Pans over all of a hint's cells, and last to its conclusion, so that this shows even if the rest does not fit.
  $effect(() => (marks ? panTo('[data-mark]', '[data-mark=focus], [data-mark=wrong]') : undefined));
</script>

<div class="pz-play" bind:this={root}>
  <GridView
    puzzle={session.puzzle}
    board={replayed ?? board}
    cursorStyle={thinCursor ? 'thin' : traits.paints || solved || marks ? 'keyboard' : 'bold'}
    paints={traits.paints && !solved && fitsAPhone}
    shaded={!solved && !marks}
    won={solved && !replayed}
    {messages}
    {symbols}
    {cursor}
    {faults}
    {marks}
    {completed}
    {counters}
    {cellSize}
    {input}
  />
  <p class="pz-unseen" aria-live="polite">{announcement}</p>
</div>
