<!-- @component The line at the foot of the game: the puzzle's number or a notice, the clock and Pause. -->
<script lang="ts">
  import { formatTime } from '@puzzles/play';
  import { Pause } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext, Notice } from './context.svelte';

  interface Props {
    context: GameContext;
    notice: Notice | null;
    /** Whether to leave out everything but the notice. The line then has no height without one. */
    noticeOnly: boolean;
    onpause: () => void;
  }

  let { context, notice, noticeOnly, onpause }: Props = $props();

  const { session, host, messages } = $derived(context);
  const solved = $derived(context.session?.solved ?? false);
  const running = $derived(context.session !== null && !solved && !context.session.attempt.paused);
  const showsClock = $derived(!noticeOnly && !context.progress.settings.hideClock);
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

<div class={['pz-caption', { 'pz-with-notice': notice }]} part={noticeOnly ? undefined : 'caption'}>
  {#if !noticeOnly}<span class="pz-number">
      {session && !host.series ? messages.puzzleNumber(session.number) : ''}
    </span>{/if}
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
