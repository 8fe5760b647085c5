<!-- @component A session's board, played by pointer and keyboard. -->
<script lang="ts">
  import { cellName, type Symbols } from '@puzzles/grid';
  import { commandForKey, type Board, type Command, type ErrorMarks, type Session } from '@puzzles/play';
  import { untrack } from 'svelte';
  import { afterFrame } from '../after-frame';
  import type { Messages } from '../messages';
  import { followVisibility } from '../page-events';
  import { puzzleUiFor, traitsOf } from '../per-game';
  import { reactive } from '../reactive.svelte';
  import GridView from './GridView.svelte';
  import type { Marks } from './marks';
  import { isOffScreen } from './measure';
  import { panWithPlay } from './panning.svelte';
  import { cellOf, chooseByPointer, Cycler, paintByPointer, type FingerPaints } from './pointer';

  interface Props {
    session: Session;
    messages: Messages;
    symbols?: Symbols;
    errorMarks?: ErrorMarks;
    /**
     * What a tap does in a game with a keypad: it chooses the cell, uses the chosen key on it (Digit first), or, where
     * the keypad is not shown, goes through the digits of a cell that is chosen already.
     */
    tap?: 'choose' | 'use-key' | 'cycle';
    /** Whether a swipe up or down scrolls the page, even in a game that is painted. */
    scrollsPage?: boolean;
    counters?: boolean;
    marks?: Marks | null;
    /** Always shows a thin cursor. Otherwise it is thin only among marks. */
    thinCursor?: boolean;
    cellSize?: number | null;
    /** Raise it to pan to the cursor. */
    cursorRequests?: number;
    /** Shown instead of the session's board, in a replay. */
    replayed?: Board | null;
    /** Called for the keys that the game around the board has to handle. */
    oncommand?: (command: 'pause' | 'hint' | 'counters') => void;
  }

  let {
    session,
    messages,
    symbols,
    errorMarks = 'wrong',
    tap = 'choose',
    scrollsPage,
    counters,
    marks,
    thinCursor,
    cellSize,
    cursorRequests,
    replayed,
    oncommand,
  }: Props = $props();

  const REPEATABLE: Command['type'][] = ['step', 'undo', 'redo'];

  const live = reactive(() => session);
  const traits = $derived(traitsOf(session.puzzle.game));
  const board = $derived(live().board);
  const cursor = $derived(live().cursor);
  const solved = $derived(live().solved);
  const faults = $derived(live().shownFaults);
  const digitFirst = $derived(tap === 'use-key' && !traits.paints);
  const chosenKey = $derived(digitFirst && !solved ? live().chosenKey : null);
  const cycler = $derived(new Cycler(session));

  let root: HTMLElement;
  let completed: number[] = $state.raw([]);
  let visible = true;
  let hadFocus = false;

  const pans = panWithPlay(() => ({
    root,
    cursor,
    marks,
    tapsFill: traits.paints || tap !== 'choose',
    causes: [board, cursorRequests],
  }));
  const fingerPaints: FingerPaints = $derived(pans() ? 'never' : scrollsPage ? 'sideways' : 'always');

  // An error is announced just after it is drawn, and only when the number of errors changes.
  const liveLater = reactive(
    () => session,
    (event) => event === 'move',
  );
  const faultCount = $derived(liveLater().shownFaults.size);
  const announcement = $derived(faultCount > 0 ? untrack(faultText) : '');

  /** For screen readers: the error at the cursor, or else the first one. */
  function faultText(): string {
    const cell = faults.has(cursor) ? cursor : [...faults.keys()][0];
    const [fault] = faults.get(cell) ?? [];
    return fault ? `${cellName(cell, session.puzzle.width)}, ${messages.cell.faults[fault]}` : '';
  }

  const cursorElement = (): HTMLElement | null => root.querySelector(`[data-cell="${session.cursor}"]`);

  /** Moves the keyboard's focus to the cursor's cell. */
  export function focus(): void {
    const cell = cursorElement();
    // Focusing works out the page's styles, even if the cell has the focus already.
    if (!cell?.matches(':focus')) cell?.focus({ preventScroll: true });
  }

  function run(command: Command): void {
    if (command.type === 'step') session.step(command.right, command.down);
    else if (command.type === 'enter' && digitFirst) session.chooseKey(command.value);
    else if (command.type === 'enter') session.enter(command.value, command.asNote);
    else if (command.type === 'cycle' && digitFirst) session.useKey(session.cursor);
    else if (command.type === 'cycle') cycler.cycle();
    else if (command.type === 'notes') session.toggleNotes();
    else if (command.type === 'clear' || command.type === 'undo' || command.type === 'redo')
      session[command.type]();
    else oncommand?.(command.type);
  }

  /** `visible` comes a frame late after scrolling, so a "no" is measured again. An iframe cannot measure its page. */
  function isInSight(): boolean {
    if (visible || window !== window.top) return visible;
    const { top, bottom } = root.getBoundingClientRect();
    return bottom > 0 && top < window.innerHeight;
  }

  function commandFor(event: KeyboardEvent): Command | null {
    const usesKey = digitFirst && (event.key === ' ' || event.key === 'Enter');
    return usesKey ? { type: 'cycle' } : commandForKey(session.puzzle.game, event);
  }

  /** Acts on a key, if it is one of the game's and the player can see what it does. */
  export function press(event: KeyboardEvent): void {
    const command = event.defaultPrevented || !isInSight() ? null : commandFor(event);
    const cell = cursorElement();
    if (!command || !cell) return;
    // Someone who pages down with Space passes through places where only a part of the board shows.
    if (event.key === ' ' && !pans() && isOffScreen(cell)) return;
    event.preventDefault();
    if (event.repeat && !REPEATABLE.includes(command.type)) return;
    focus();
    run(command);
    // Measuring forces a layout, so it waits until the move is drawn.
    afterFrame(() => {
      const after = root && cursorElement();
      if (after && isOffScreen(after)) after.scrollIntoView({ block: 'nearest' });
    });
  }

  function choose(cell: number, { again, withShift }: { again: boolean; withShift: boolean }): void {
    if (digitFirst) return session.useKey(cell, withShift);
    session.select(cell);
    if (again && tap === 'cycle') cycler.cycle();
  }

  function input(grid: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const attachedCycler = cycler;
    if (traits.paints) paintByPointer(grid, session, cycler, () => fingerPaints, signal);
    else chooseByPointer(grid, choose, signal);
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
    const broken = session.shownFaults;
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

  $effect.pre(() => {
    const [game, way] = [session, errorMarks];
    untrack(() => game.setErrorMarks(way));
  });

  $effect(() => followVisibility(root, (now) => (visible = now)));

  // The focus follows the cursor. It is noted beforehand, since a smaller puzzle removes the cell that has it.
  $effect.pre(() => {
    void [session, cursor];
    hadFocus = root?.matches(':focus-within') ?? false;
  });

  $effect(() => {
    void [session, cursor];
    if (hadFocus) focus();
  });
</script>

<div class="pz-play" data-finger-paints={fingerPaints} bind:this={root}>
  <GridView
    puzzle={session.puzzle}
    board={replayed ?? board}
    cursorStyle={thinCursor ? 'thin' : traits.paints || solved ? 'keyboard' : marks ? 'thin' : 'bold'}
    paints={traits.paints && !solved}
    litDigit={chosenKey === 'erase' ? null : chosenKey}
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
