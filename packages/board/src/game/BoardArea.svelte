<!-- @component Shows the board, its replay or its cover, and passes keys and the page's visibility on to the game. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { commandForKey, errorMarksOf, type Board } from '@puzzles/play';
  import { tick, untrack } from 'svelte';
  import GridView from '../grid/GridView.svelte';
  import type { Marks } from '../grid/marks';
  import PlayGrid from '../grid/PlayGrid.svelte';
  import { followVisibility } from '../page-events';
  import BoardCover from './BoardCover.svelte';
  import type { GameContext } from './context.svelte';
  import { useTool } from './tools';

  interface Props {
    context: GameContext;
    /** What the open hint draws. */
    marks: Marks | null;
    symbols: Symbols;
    readonly: boolean;
    /** Whether the game has no buttons at all, and so no keypad. */
    bare: boolean;
  }

  let { context, marks, symbols, readonly, bare }: Props = $props();

  /** How long a replay takes, in milliseconds, unless its moves would then be too quick or too slow to follow. */
  const REPLAY_LENGTH = 8000;

  const { table, session, ui, host, messages } = $derived(context);
  const settings = $derived(context.progress.settings);
  const paused = $derived(context.session?.attempt.paused ?? false);

  let root: HTMLElement;
  let grid: PlayGrid | undefined = $state.raw();
  let replayed: Board | null = $state.raw(null);
  let visible = true;

  /** Moves the focus to the board, or to the cover's button. */
  export async function focus(): Promise<void> {
    await tick();
    if (grid) grid.focus();
    else root?.querySelector('button')?.focus({ preventScroll: true });
  }

  /** Pauses or resumes the game, and keeps the focus on whatever then shows. */
  export function setPaused(pause: boolean): void {
    session?.setPaused(pause);
    void focus();
  }

  /** Acts on a key, if it is one of the game's. */
  export function press(event: KeyboardEvent): void {
    if (!paused) return grid?.press(event);
    if (!visible || event.repeat || event.defaultPrevented) return;
    if (commandForKey(table.game, event)?.type === 'pause') setPaused(false);
  }

  $effect(() => followVisibility(root, (now) => table.setVisible((visible = now))));

  // A game opens on an empty cell that offers a choice, rather than on a filled one or a region of one cell.
  $effect.pre(() => {
    const opened = session;
    untrack(() => {
      const start = opened?.board.grid.findIndex(
        (value, cell) => value === null && opened.valuesAt(cell).length > 1,
      );
      if (start !== undefined && start >= 0) opened?.select(start);
    });
  });

  $effect(() => {
    if (!ui.replaying || !session) return;
    const game = session;
    const { played } = game.attempt;
    let shown = 0;
    const show = (): void => {
      if (shown > played) ui.replaying = false;
      else replayed = game.boardAfter(shown++);
    };
    const timer = setInterval(show, Math.max(30, Math.min(250, REPLAY_LENGTH / played)));
    return () => {
      clearInterval(timer);
      replayed = null;
    };
  });
</script>

<div class="pz-board-area" aria-busy={context.table.busy} bind:this={root}>
  {#if !session || context.table.error || (paused && !readonly)}
    <BoardCover {context} onresume={() => setPaused(false)} />
  {:else if readonly}
    <GridView puzzle={session.puzzle} board={context.session?.board} {symbols} {marks} {messages} />
  {:else}
    <PlayGrid
      bind:this={grid}
      {session}
      {messages}
      {marks}
      {replayed}
      {symbols}
      counters={settings.counters && !context.session?.solved}
      errorMarks={errorMarksOf(table.game, settings)}
      tap={bare ? 'cycle' : settings.digitFirst ? 'use-key' : 'choose'}
      scrollsPage={host.scrollsPage && !ui.focusMode}
      cellSize={ui.focusMode ? settings.focusCellSize : null}
      cursorRequests={ui.cursorRequests}
      oncommand={(command) => (command === 'pause' ? setPaused(true) : useTool(command, context))}
    />
  {/if}
</div>
