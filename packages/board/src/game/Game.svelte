<!--
  @component A whole game: the table's puzzle with everything around it. The site and the custom elements both show this.
  A page's styles can tell focus mode by `:has([data-focus-mode])`, and an open hint by `:has([part='hint'])`.
-->
<script lang="ts">
  import { explain, loadWording, type Hint, type Wording } from '@puzzles/hints/lazy';
  import { formatTime, type Board, type Progress, type Table } from '@puzzles/play';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Engine } from '../engine/engine';
  import Keypad from '../grid/Keypad.svelte';
  import type { BasicLanguage } from '../messages';
  import { puzzleUiFor, traitsOf } from '../per-game';
  import { reactive } from '../reactive.svelte';
  import BoardArea from './BoardArea.svelte';
  import Caption from './Caption.svelte';
  import { UiState, type GameContext, type HostPage, type Notice } from './context.svelte';
  import { HintState } from './hint-state.svelte';
  import HintPanel from './HintPanel.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import Notices from './Notices.svelte';
  import Options from './Options.svelte';
  import ToolRow from './ToolRow.svelte';
  import { openingNotice } from './tools';
  import TopBar from './TopBar.svelte';
  import WinPanel from './WinPanel.svelte';

  interface Props {
    table: Table;
    progress: Progress;
    engine: Engine;
    language: BasicLanguage;
    host?: HostPage;
    controls?: 'full' | 'minimal' | 'none';
    readonly?: boolean;
    /** Whether keys also reach the board while nothing on the page has the focus. */
    pageKeys?: boolean;
    /** Names a fixed puzzle, such as a daily, in place of the choice of size and level. */
    title?: string;
    heading?: Snippet;
    /** A notice of the page's. It shows whenever the game has none of its own. */
    notice?: Notice | null;
  }

  let {
    table,
    progress,
    engine,
    language,
    host = {},
    controls = 'full',
    readonly = false,
    pageKeys = false,
    title,
    heading,
    notice = null,
  }: Props = $props();

  const liveTable = reactive(() => table);
  const liveProgress = reactive(() => progress);
  const session = $derived(liveTable().session);
  const liveSession = reactive(() => session);
  const ui = new UiState();
  const hintState = $derived(session && new HintState(session, engine, progress));
  const { messages } = $derived(language);
  let fetchedWording: Wording | null = $state.raw(null);
  const wording = $derived(language.wording ?? fetchedWording);
  const context: GameContext = $derived({
    table: liveTable(),
    session: liveSession(),
    progress: liveProgress(),
    hintState,
    ui,
    host,
    messages,
  });

  const traits = $derived(traitsOf(table.game));
  const shownControls = $derived(readonly ? 'none' : controls);
  /** Whether this is the player's own game, whose size and level they may choose. */
  const own = $derived(title === undefined && (context.table.origin ?? 'own') === 'own');
  const rules = $derived(session ? puzzleUiFor(session.puzzle).rules(messages) : messages.rules[table.game]);
  const board = $derived(context.session?.board);
  const solved = $derived(context.session?.solved ?? false);
  const paused = $derived(context.session?.attempt.paused ?? false);
  const symbols = $derived(context.progress.settings.symbols);
  const openHint = $derived(
    session && hintState?.clue && wording
      ? explain(session.puzzle, hintState.clue, wording, { symbols })
      : null,
  );

  let root: HTMLElement;
  let boardArea: BoardArea;
  let replayed: Board | null = $state.raw(null);

  /** Opens the hint for this position with its reason, and returns it. */
  export async function hint(): Promise<Hint | null> {
    return (await hintState?.open(true)) ? openHint : null;
  }

  /**
   * Moves the focus back to the board after a button is clicked, so that the keys play again. A button that
   * was pressed by keyboard keeps the focus, unless it has disappeared or the game is now paused.
   */
  async function returnToBoard({ target, detail }: MouseEvent): Promise<void> {
    const button = target instanceof Element ? target.closest('button') : null;
    await tick();
    if (button && !root?.querySelector('dialog[open]') && (detail > 0 || !button.isConnected || paused))
      void boardArea?.focus();
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || ui.moreOpen || !(hintState?.clue || ui.focusMode)) return;
    if (hintState?.clue) hintState.close();
    else ui.focusMode = false;
    void boardArea.focus();
  }

  // The hints' wording is downloaded only when a hint or a win first needs it.
  $effect(() => {
    if (wording?.locale === language.locale || !(hintState?.clue || solved)) return;
    loadWording(language.locale).then(
      (loaded) => (fetchedWording = loaded),
      () => (ui.notice = { text: messages.notices.failed }),
    );
  });

  // A hint closes when the position changes, and on Pause, which must hide everything about the board.
  $effect.pre(() => {
    void [board, paused];
    untrack(() => hintState?.close());
  });

  // The notice of a game that has just opened stays until the first move.
  $effect.pre(() => {
    ui.notice = session && untrack(() => openingNotice(table, messages));
    return session?.subscribe((event) => event === 'move' && (ui.notice = null));
  });

  $effect.pre(() => {
    if (solved || shownControls !== 'full') ui.focusMode = false;
  });

  $effect(() => {
    if (notice) ui.notice ??= notice;
  });

  $effect(() =>
    ui.focusMode ? untrack(() => host.focusModeBegins?.(() => (ui.focusMode = false))) : undefined,
  );
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (both listeners only handle events that bubble up from the controls inside) -->
<div
  class="pz-root"
  data-focus-mode={ui.focusMode || undefined}
  lang={language.locale}
  bind:this={root}
  onclick={returnToBoard}
  onkeydown={escape}
>
  <div
    class={['pz-game', { 'pz-solved': solved, 'pz-hinting': openHint }]}
    part="game"
    data-controls={shownControls}
  >
    {#if heading}<div class="pz-title">{@render heading()}</div>{/if}
    {#if shownControls === 'full'}<TopBar {context} {title} {own} />{/if}
    <BoardArea {context} {replayed} {readonly} {pageKeys} bind:this={boardArea} />
    {#if shownControls === 'full'}<Caption {context} />{/if}
    <div class="pz-side">
      {#if shownControls !== 'none' && !solved}
        <div class="pz-controls">
          {#if !traits.paints}<Keypad {session} {messages} />{/if}
          <ToolRow
            ids={ui.focusMode ? [...traits.tools.main, 'more'] : traits.tools.main}
            {context}
            kind="main"
          />
        </div>
      {/if}
      <div class="pz-panel" aria-live="polite">
        {#if session && solved && !readonly}
          {#if shownControls === 'none'}
            <p class="pz-unseen">{messages.win.title(formatTime(session.attempt.milliseconds))}</p>
          {:else}
            <WinPanel
              {session}
              {context}
              {engine}
              {wording}
              onreplay={(shownBoard) => (replayed = shownBoard)}
            />
          {/if}
        {:else if openHint && hintState}
          <HintPanel hint={openHint} {hintState} {context} />
        {/if}
      </div>
      {#if shownControls === 'full' && !ui.focusMode}
        <ToolRow
          ids={solved ? ['restart', 'share', 'print', 'more'] : traits.tools.second}
          {context}
          kind="second"
        />
      {/if}
    </div>
    {#if shownControls === 'full' && !ui.focusMode}
      <Options {context} {own} />
      <section class="pz-rules" part="rules">
        <h2 class="pz-label">{messages.rulesTitle}</h2>
        <ol>
          {#each rules as rule (rule)}<li>{rule}</li>{/each}
        </ol>
      </section>
    {/if}
  </div>
  <Notices {ui} closeLabel={messages.close} />
  {#if ui.moreOpen}<MoreDialog {context} />{/if}
</div>
