<!--
  @component A whole game: the table's puzzle with everything around it. The site and the custom elements both show this.
  A page's styles can tell focus mode by `:has([data-focus-mode])`, and an open hint by `:has([part='hint'])`.
-->
<script lang="ts">
  import type { Hint, Wording } from '@puzzles/hints/lazy';
  import { formatTime, type Progress, type Table } from '@puzzles/play';
  import { untrack, type Snippet } from 'svelte';
  import type { Engine } from '../engine/engine';
  import Keypad from '../grid/Keypad.svelte';
  import { ignoreDoubleTaps } from '../input/double-tap';
  import { keysToBoard } from '../input/keys-to-board';
  import type { BasicLanguage } from '../messages';
  import { traitsOf } from '../per-game';
  import BoardArea from './BoardArea.svelte';
  import Caption from './Caption.svelte';
  import type { HostPage, Notice } from './context.svelte';
  import { followGame } from './follow-game.svelte';
  import { loadPanels, type Panels } from './load-panels';
  import { manageNotices } from './notices.svelte';
  import Options from './Options.svelte';
  import Rules from './Rules.svelte';
  import ToolRow from './ToolRow.svelte';
  import { rowTools } from './tools';
  import TopBar from './TopBar.svelte';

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
    /** The way to a daily's other days. It stands beside the title, and both then show with minimal controls too. */
    days?: Snippet;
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
    days,
    notice = null,
  }: Props = $props();

  /** The most characters of a hint that fit in the tools' place on a small phone, under the keypad. */
  const SHORT_HINT = 115;
  /** The most characters of a what-if that are shown at once, and not in parts. */
  const WHOLE_HINT = 220;

  const { locale, messages } = $derived(language);
  const { forBoard, forControls: context } = followGame(() => ({
    table,
    progress,
    engine,
    host,
    locale,
    messages,
  }));
  const { session, hintState } = $derived(context);
  const { ui } = context;
  let fetchedWording: Wording | null = $state.raw(null);
  const wording = $derived(language.wording ?? fetchedWording);
  let panels = $state.raw<Panels | null>(null);

  const traits = $derived(traitsOf(table.game));
  const shownControls = $derived(readonly ? 'none' : controls);
  const full = $derived(shownControls === 'full');
  const tools = $derived(rowTools(context, full));
  /** Whether this is the player's own game, which they may replace. */
  const own = $derived(title === undefined && (context.table.origin ?? 'own') === 'own');
  const board = $derived(forBoard.session?.board);
  const solved = $derived(context.session?.solved ?? false);
  const hasMoves = $derived(Boolean(context.session?.attempt.played));
  const paused = $derived(context.session?.attempt.paused ?? false);
  const symbols = $derived(host.symbols ?? context.progress.settings.symbols);
  const openHint = $derived(
    session && hintState?.clue && wording && panels
      ? panels.explain(session.puzzle, hintState.clue, wording, { symbols })
      : null,
  );
  const reading = $derived(
    openHint && hintState?.explained ? panels?.readingOf(openHint, hintState.part, WHOLE_HINT) : null,
  );
  const marks = $derived.by(() => {
    if (!session || !hintState?.clue || !panels || !openHint) return null;
    return hintState.explained
      ? panels.clueMarks(session.puzzle, session.board.grid, hintState.clue, reading)
      : panels.nudgeMarks(hintState.clue);
  });

  /** The text of the page's notice that the player has closed. */
  let closedText: string | undefined = $state.raw();
  const shownNotice = $derived(ui.notice ?? (notice?.text === closedText ? null : notice));
  const hasDialog = $derived(ui.moreOpen || ui.textToCopy !== null);
  const hasOverlay = $derived(hasDialog || ui.focusMode);
  const hintLength = $derived.by(() => {
    if (!openHint) return undefined;
    return hintState?.explained && (openHint.title + openHint.text).length > SHORT_HINT ? 'long' : 'short';
  });

  let screen: HTMLElement;
  let boardArea: BoardArea;
  /** Whether the last thing pressed was pressed by pointer. */
  let byPointer = false;

  /** Opens the hint for this position with its reason, and returns it. */
  export async function hint(): Promise<Hint | null> {
    panels = await loadPanels();
    return (await hintState?.open(true)) ? openHint : null;
  }

  /** A dialog gives the focus back to its button. That is right for a keyboard, but Space would then open it again. */
  function afterDialog(): void {
    if (byPointer) void boardArea.focus();
  }

  /** On a phone the options are below the screen, from where a new puzzle would be out of sight. */
  function showScreen(): void {
    screen.scrollIntoView({ block: 'nearest' });
  }

  function closeNotice(): void {
    if (ui.notice) ui.notice = null;
    else closedText = notice?.text;
  }

  function closeOnEscape(event: KeyboardEvent): void {
    byPointer = false;
    if (event.key !== 'Escape' || hasDialog || !(hintState?.clue || ui.focusMode)) return;
    if (hintState?.clue) hintState.close();
    else ui.focusMode = false;
    void boardArea.focus();
  }

  // The hints' wording is downloaded only when a hint or a win first needs it.
  $effect(() => {
    if (wording?.locale === language.locale || !(hintState?.clue || solved)) return;
    panels?.loadWording(language.locale).then(
      (loaded) => (fetchedWording = loaded),
      () => (ui.notice = { text: messages.notices.failed }),
    );
  });

  // The panels are downloaded with the first move, so that they are there by the win.
  $effect(() => {
    if (panels) return;
    const needed = hintState?.clue || solved || hasDialog;
    if (!needed && !hasMoves) return;
    loadPanels().then(
      (loaded) => (panels = loaded),
      () => {
        if (!needed) return;
        ui.moreOpen = false;
        ui.notice = { text: messages.notices.failed };
      },
    );
  });

  // A hint closes when the position changes, and on Pause, which must hide everything about the board.
  $effect.pre(() => {
    void [board, paused];
    untrack(() => hintState?.close());
  });

  manageNotices(() => context);

  // On a phone a hint needs the notice's room.
  $effect.pre(() => {
    if (hintState?.clue) ui.notice = null;
  });

  $effect.pre(() => {
    void [session, solved];
    ui.replaying = false;
  });

  $effect.pre(() => {
    if (solved || !full) ui.focusMode = false;
  });

  $effect(() => (ui.focusMode ? untrack(() => host.focusModeBegins?.(ui.closeOverlays)) : undefined));
  $effect(() => (hasOverlay ? untrack(() => host.closeOnBack?.(ui.closeOverlays)) : undefined));
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (both listeners only handle events that bubble up from the controls inside) -->
<div
  class="pz-root"
  data-focus-mode={ui.focusMode || undefined}
  lang={locale}
  onpointerdown={() => (byPointer = true)}
  onkeydown={closeOnEscape}
  {@attach ignoreDoubleTaps}
  {@attach keysToBoard(() => boardArea, { pageKeys })}
>
  <div
    class={['pz-game', { 'pz-with-controls': shownControls !== 'none', 'pz-painted': traits.paints }]}
    part="game"
    data-controls={shownControls}
    data-hint={hintLength}
    data-notice={shownNotice ? '' : undefined}
  >
    <div class="pz-screen" bind:this={screen}>
      {#if heading}<div class="pz-title">{@render heading()}</div>{/if}
      {#if full || (days && shownControls !== 'none')}<TopBar {context} {title} {own} {days} />{/if}
      <BoardArea
        context={forBoard}
        {marks}
        {symbols}
        {readonly}
        bare={shownControls === 'none'}
        bind:this={boardArea}
      />
      <div class="pz-side">
        {#if shownControls !== 'none' && !solved && !traits.paints}
          <div class="pz-keys">
            <Keypad {session} {messages} digitFirst={context.progress.settings.digitFirst} />
          </div>
        {/if}
        <div class="pz-panel pz-win-panel" aria-live="polite">
          {#if session && solved && !readonly}
            {#if shownControls === 'none'}
              <p class="pz-unseen">{messages.win.title(formatTime(session.attempt.milliseconds))}</p>
            {:else if panels}
              <panels.WinPanel {session} {context} {engine} hasMore={full} />
            {/if}
          {/if}
        </div>
        {#if shownControls !== 'none' && tools.length > 0}
          <div class="pz-tool-row"><ToolRow ids={tools} {context} kind="main" /></div>
        {/if}
        <div class="pz-panel pz-hint-panel" aria-live="polite">
          {#if openHint && hintState && panels}<panels.HintPanel
              hint={openHint}
              {reading}
              {hintState}
              {context}
            />{/if}
        </div>
        <Caption
          {context}
          notice={shownNotice}
          noticeOnly={!full}
          onclose={closeNotice}
          onpause={() => boardArea.setPaused(true)}
        />
      </div>
    </div>
    {#if shownControls !== 'none' && !ui.focusMode && (full || solved)}
      <div class="pz-extras">
        {#if session && solved && wording && panels}<panels.WinTechniques
            {session}
            {context}
            {engine}
            {wording}
          />{/if}
        {#if !solved}<Rules {context} {symbols} />{/if}
        {#if full && own && !host.fixesKind}<Options {context} onchosen={showScreen} />{/if}
      </div>
    {/if}
  </div>
  {#if ui.moreOpen && panels}
    <panels.MoreDialog
      {context}
      onclose={() => {
        ui.moreOpen = false;
        afterDialog();
      }}
    />
  {/if}
  {#if ui.textToCopy && panels}
    <panels.CopyDialog
      text={ui.textToCopy}
      {messages}
      onclose={() => {
        ui.textToCopy = null;
        afterDialog();
      }}
    />
  {/if}
</div>
