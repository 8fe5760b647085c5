<!-- @component The line at the foot of the game: the puzzle's number, a broken rule or a notice, the clock and Pause. -->
<script lang="ts">
  import { formatTime } from '@puzzles/play';
  import { Maximize, Pause } from 'lucide';
  import { traitsOf } from '../per-game';
  import CloseButton from '../ui/CloseButton.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext, Notice } from './context.svelte';
  import { useTool } from './tools';

  interface Props {
    context: GameContext;
    notice: Notice | null;
    /** Whether to leave out everything but the notice. The line then has no height without one. */
    noticeOnly: boolean;
    onclose: () => void;
    onpause: () => void;
  }

  let { context, notice, noticeOnly, onclose, onpause }: Props = $props();

  /** With more cells than this in a line, a phone needs focus mode, so its button is not only under More. */
  const LARGE_BOARD = 10;

  const { table, session, ui, host, messages } = $derived(context);
  const solved = $derived(context.session?.solved ?? false);
  const running = $derived(context.session !== null && !solved && !context.session.attempt.paused);
  const showsClock = $derived(!noticeOnly && !context.progress.settings.hideClock);
  const offersFocus = $derived(
    running &&
      !ui.focusMode &&
      session &&
      Math.max(session.puzzle.width, session.puzzle.height) > LARGE_BOARD,
  );
  /** A painted game marks whole lines, which does not show which rule is broken. */
  const fault = $derived(
    running && traitsOf(table.game).paints && [...(context.session?.shownFaults.values() ?? [])][0]?.[0],
  );
  let ticks = $state.raw(0);
  const time = $derived.by(() => {
    void ticks;
    return formatTime(context.session?.attempt.milliseconds ?? 0);
  });

  $effect(() => {
    if (!running || !showsClock) return;
    const ticking = setInterval(() => ticks++, 250);
    return () => clearInterval(ticking);
  });
</script>

<div
  class={['pz-caption', { 'pz-with-notice': notice || fault, 'pz-with-action': notice?.action }]}
  part={noticeOnly ? undefined : 'caption'}
>
  {#if !noticeOnly}<span class="pz-number">
      {session && !host.series ? messages.puzzleNumber(session.number) : ''}
    </span>{/if}
  <!-- The board tells screen readers of the fault. -->
  {#if fault && !notice && !noticeOnly}
    <span class="pz-fault" aria-hidden="true">{messages.cell.faults[fault]}</span>
  {/if}
  <div class="pz-status" role="status">
    <!-- A notice that repeats the last one is drawn anew, so that a second Check is seen and heard to answer. -->
    {#key notice}
      {#if notice}
        <div class="pz-notice" part="notice">
          <p>{notice.text}</p>
          {#if notice.action}
            <button type="button" class="pz-button pz-plain" onclick={() => notice?.action?.run()}>
              {notice.action.label}
            </button>
          {/if}
        </div>
      {/if}
    {/key}
  </div>
  {#if notice?.action && !noticeOnly}<CloseButton label={messages.close} onclick={onclose} />{/if}
  {#if offersFocus && !noticeOnly}
    <button type="button" class="pz-button pz-plain pz-focus" onclick={() => useTool('focus', context)}>
      <Icon icon={Maximize} />{messages.tools.focus}
    </button>
  {/if}
  {#if showsClock}<span class="pz-time" role="timer" aria-label={messages.time}>{time}</span>{/if}
  {#if !noticeOnly && !solved}
    <button
      type="button"
      class="pz-button pz-plain pz-pause"
      aria-disabled={!running}
      aria-keyshortcuts="P"
      onclick={() => running && onpause()}
    >
      <Icon icon={Pause} /><span>{messages.pause}</span>
    </button>
  {/if}
</div>
