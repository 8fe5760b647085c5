<!-- @component The board's place: the board itself or what stands in for it, and where the keyboard goes. -->
<script lang="ts">
  import { commandForKey, type Board } from '@puzzles/play';
  import { tick } from 'svelte';
  import GridView from '../grid/GridView.svelte';
  import { clueMarks, nudgeMarks } from '../grid/marks';
  import PlayGrid from '../grid/PlayGrid.svelte';
  import { LOOKS } from '../looks';
  import Cover from './Cover.svelte';
  import type { Scene } from './desk.svelte';
  import { watchSight } from './in-sight';
  import { useTool } from './tools';

  interface Props {
    scene: Scene;
    replayed: Board | null;
    readonly: boolean;
    pageKeys: boolean;
  }

  let { scene, replayed, readonly, pageKeys }: Props = $props();

  const { table, session, coach, desk, messages } = $derived(scene);
  const settings = $derived(scene.progress.settings);
  const paused = $derived(scene.session?.attempt.paused ?? false);
  const marks = $derived.by(() => {
    if (!session || !coach?.clue) return null;
    return coach.explained
      ? clueMarks(session.puzzle, session.board.grid, coach.clue)
      : nudgeMarks(coach.clue);
  });

  let root: HTMLElement;
  let grid: PlayGrid | undefined = $state();
  let inSight = true;

  /** Gives the keyboard to the board, or to the button that stands in its place. */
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
    if (!inSight || event.target !== document.body) return;
    if (!paused) grid?.press(event);
    else if (commandForKey(table.game, event)?.type === 'pause') setPaused(false);
  }

  $effect(() => watchSight(root, (visible) => table.setVisible((inSight = visible))));

  $effect(() => {
    if (!pageKeys) return;
    window.addEventListener('keydown', pressOnPage);
    return () => window.removeEventListener('keydown', pressOnPage);
  });
</script>

<div class="pz-stage" aria-busy={scene.table.busy} bind:this={root}>
  {#if scene.table.error || (paused && !readonly)}
    <Cover {scene} onresume={() => setPaused(false)} />
  {:else if session && readonly}
    <GridView
      puzzle={session.puzzle}
      board={scene.session?.board}
      symbols={settings.symbols}
      {marks}
      {messages}
    />
  {:else if session}
    <PlayGrid
      bind:this={grid}
      {session}
      {messages}
      {marks}
      {replayed}
      symbols={settings.symbols}
      counters={settings.counters}
      errorsAtOnce={settings[LOOKS[table.game].errorSetting]}
      cellSize={desk.focusMode ? settings.focusCellSize : null}
      oncommand={(command) => (command === 'pause' ? setPaused(true) : useTool(command, scene))}
    />
  {:else}
    <div class="pz-cover"></div>
  {/if}
</div>
