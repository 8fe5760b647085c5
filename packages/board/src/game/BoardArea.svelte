<!-- @component Shows the board or its cover, and passes the page's keys and visibility on to the game. -->
<script lang="ts">
  import { commandForKey, type Board } from '@puzzles/play';
  import { tick } from 'svelte';
  import GridView from '../grid/GridView.svelte';
  import { clueMarks, nudgeMarks } from '../grid/marks';
  import PlayGrid from '../grid/PlayGrid.svelte';
  import { followVisibility } from '../page-events';
  import { traitsOf } from '../per-game';
  import BoardCover from './BoardCover.svelte';
  import type { GameContext } from './context.svelte';
  import { useTool } from './tools';

  interface Props {
    context: GameContext;
    replayed: Board | null;
    readonly: boolean;
    pageKeys: boolean;
  }

  let { context, replayed, readonly, pageKeys }: Props = $props();

  const { table, session, hintState, ui, messages } = $derived(context);
  const settings = $derived(context.progress.settings);
  const paused = $derived(context.session?.attempt.paused ?? false);
  const marks = $derived.by(() => {
    if (!session || !hintState?.clue) return null;
    return hintState.explained
      ? clueMarks(session.puzzle, session.board.grid, hintState.clue)
      : nudgeMarks(hintState.clue);
  });

  let root: HTMLElement;
  let grid: PlayGrid | undefined = $state();
  let visible = true;

  /** Moves the focus to the board, or to the cover's button. */
  export async function focus(): Promise<void> {
    await tick();
    if (grid) grid.focus();
    else root?.querySelector('button')?.focus({ preventScroll: true });
  }

  function setPaused(pause: boolean): void {
    session?.setPaused(pause);
    void focus();
  }

  function pressOnPage(event: KeyboardEvent): void {
    if (!visible || event.target !== document.body) return;
    if (!paused) grid?.press(event);
    else if (commandForKey(table.game, event)?.type === 'pause') setPaused(false);
  }

  $effect(() => followVisibility(root, (now) => table.setVisible((visible = now))));

  $effect(() => {
    if (!pageKeys) return;
    window.addEventListener('keydown', pressOnPage);
    return () => window.removeEventListener('keydown', pressOnPage);
  });
</script>

<div class="pz-board-area" aria-busy={context.table.busy} bind:this={root}>
  {#if !session || context.table.error || (paused && !readonly)}
    <BoardCover {context} onresume={() => setPaused(false)} />
  {:else if readonly}
    <GridView
      puzzle={session.puzzle}
      board={context.session?.board}
      symbols={settings.symbols}
      {marks}
      {messages}
    />
  {:else}
    <PlayGrid
      bind:this={grid}
      {session}
      {messages}
      {marks}
      {replayed}
      symbols={settings.symbols}
      counters={settings.counters}
      errorsAtOnce={settings[traitsOf(table.game).errorSetting]}
      cellSize={ui.focusMode ? settings.focusCellSize : null}
      oncommand={(command) => (command === 'pause' ? setPaused(true) : useTool(command, context))}
    />
  {/if}
</div>
