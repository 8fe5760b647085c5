<!-- @component A whole game: the table's puzzle with everything around it. The site and the custom elements both show this. -->
<script lang="ts">
  import { explain, loadWording, type Hint, type Wording } from '@puzzles/hints/lazy';
  import { formatTime, type Board, type Progress, type Table } from '@puzzles/play';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Engine } from '../engine/engine';
  import Keypad from '../grid/Keypad.svelte';
  import { LOOKS } from '../looks';
  import type { BasicLanguage } from '../messages';
  import { reactive } from '../reactive.svelte';
  import Bar from './Bar.svelte';
  import Caption from './Caption.svelte';
  import { Coach } from './coach.svelte';
  import { Desk, type Scene } from './desk.svelte';
  import FocusBar from './FocusBar.svelte';
  import HintPanel from './HintPanel.svelte';
  import type { HostPage } from './host';
  import MoreDialog from './MoreDialog.svelte';
  import Notices from './Notices.svelte';
  import Options from './Options.svelte';
  import Stage from './Stage.svelte';
  import ToolRow from './ToolRow.svelte';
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
  }: Props = $props();

  const liveTable = reactive(() => table);
  const liveProgress = reactive(() => progress);
  const session = $derived(liveTable().session);
  const liveSession = reactive(() => session);
  const desk = new Desk();
  const coach = $derived(session && new Coach(session, engine, progress));
  const { messages } = $derived(language);
  let fetchedWording: Wording | null = $state.raw(null);
  const wording = $derived(language.wording ?? fetchedWording);
  const scene: Scene = $derived({
    table: liveTable(),
    session: liveSession(),
    progress: liveProgress(),
    coach,
    desk,
    host,
    messages,
  });

  const look = $derived(LOOKS[table.game]);
  const shown = $derived(readonly ? 'none' : controls);
  const board = $derived(scene.session?.board);
  const solved = $derived(scene.session?.solved ?? false);
  const paused = $derived(scene.session?.attempt.paused ?? false);
  const symbols = $derived(scene.progress.settings.symbols);
  const openHint = $derived(
    session && coach?.clue && wording ? explain(session.puzzle, coach.clue, wording, { symbols }) : null,
  );

  let root: HTMLElement;
  let stage: Stage;
  let replayed: Board | null = $state.raw(null);

  /** Opens the hint for this position with its reason, and returns it. */
  export async function hint(): Promise<Hint | null> {
    return (await coach?.open(true)) ? openHint : null;
  }

  /**
   * After a button is pressed the keys should play again: at once if it was by pointer,
   * and by keyboard only if the button has gone from under the focus.
   */
  async function returnToBoard({ target, detail }: MouseEvent): Promise<void> {
    const button = target instanceof Element ? target.closest('button') : null;
    await tick();
    if (button && !root?.querySelector('dialog[open]') && (detail > 0 || !button.isConnected || paused))
      void stage?.focus();
  }

  function escape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || desk.moreOpen || !(coach?.clue || desk.focusMode)) return;
    if (coach?.clue) coach.close();
    else desk.focusMode = false;
    void stage.focus();
  }

  $effect(() => {
    if (wording?.locale === language.locale || !(coach?.clue || solved)) return;
    loadWording(language.locale).then(
      (loaded) => (fetchedWording = loaded),
      () => (desk.notice = { text: messages.notices.failed }),
    );
  });

  // A hint is about one position, and a paused game shows nothing of the board.
  $effect.pre(() => {
    void [board, paused];
    untrack(() => coach?.close());
  });

  $effect.pre(() => {
    const { notices } = untrack(() => messages);
    const action = { label: notices.takeBack, run: (): void => void table.takeBack() };
    desk.notice = session && table.canTakeBack ? { text: notices.replaced, action } : null;
    return session?.subscribe((event) => event === 'move' && (desk.notice = null));
  });

  $effect.pre(() => {
    if (solved || shown !== 'full') desk.focusMode = false;
  });

  $effect(() => (desk.focusMode ? untrack(() => host.focusModeBegins?.()) : undefined));
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (both only hear what the controls inside have done) -->
<div
  class={['pz-root', { 'pz-focus': desk.focusMode }]}
  lang={language.locale}
  bind:this={root}
  onclick={returnToBoard}
  onkeydown={escape}
>
  <div class={['pz-game', { 'pz-solved': solved, 'pz-hinting': openHint }]} part="game" data-controls={shown}>
    {#if heading}<div class="pz-title">{@render heading()}</div>{/if}
    {#if desk.focusMode}<FocusBar {scene} />{:else if shown === 'full'}<Bar {scene} {title} />{/if}
    <Stage {scene} {replayed} {readonly} {pageKeys} bind:this={stage} />
    {#if shown === 'full'}<Caption {scene} />{/if}
    <div class="pz-side">
      {#if shown !== 'none' && !solved}
        <div class="pz-controls">
          {#if !look.paints}<Keypad {session} {messages} />{/if}
          <ToolRow
            ids={desk.focusMode ? [...look.tools.main, 'more'] : look.tools.main}
            {scene}
            kind="main"
          />
        </div>
      {/if}
      <div class="pz-panel" aria-live="polite">
        {#if session && solved && !readonly}
          {#if shown === 'none'}
            <p class="pz-unseen">{messages.win.title(formatTime(session.attempt.milliseconds))}</p>
          {:else}
            <WinPanel
              {session}
              {scene}
              {engine}
              {wording}
              onreplay={(shownBoard) => (replayed = shownBoard)}
            />
          {/if}
        {:else if openHint && coach}
          <HintPanel hint={openHint} {coach} {scene} />
        {/if}
      </div>
      {#if shown === 'full' && !desk.focusMode}
        <ToolRow
          ids={solved ? ['restart', 'share', 'print', 'more'] : look.tools.second}
          {scene}
          kind="second"
        />
      {/if}
    </div>
    {#if shown === 'full' && !desk.focusMode}
      <Options {scene} own={title === undefined && (scene.table.origin ?? 'own') === 'own'} />
      <section class="pz-rules" part="rules">
        <h2 class="pz-label">{messages.rulesTitle}</h2>
        <ol>
          {#each look.rules(session?.puzzle ?? null, messages) as rule (rule)}<li>{rule}</li>{/each}
        </ol>
      </section>
    {/if}
  </div>
  <Notices {desk} closeLabel={messages.close} />
  {#if desk.moreOpen}<MoreDialog {scene} />{/if}
</div>
