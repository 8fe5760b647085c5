<!-- @component The line under the board: the puzzle's number, the clock and Pause. -->
<script lang="ts">
  import { formatTime } from '@puzzles/play';
  import { Pause } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';

  let { context }: { context: GameContext } = $props();

  const { session, messages } = $derived(context);
  const running = $derived(
    context.session !== null && !context.session.solved && !context.session.attempt.paused,
  );
  let ticks = $state(0);
  const time = $derived.by(() => {
    void ticks;
    return formatTime(context.session?.attempt.milliseconds ?? 0);
  });

  $effect(() => {
    if (!running) return;
    const ticking = setInterval(() => ticks++, 250);
    return () => clearInterval(ticking);
  });
</script>

<div class="pz-caption" part="caption">
  <span class="pz-number">{session ? messages.puzzleNumber(session.number) : ''}</span>
  <span class="pz-time" role="timer" aria-label={messages.time}>{time}</span>
  <button
    type="button"
    class="pz-button pz-plain"
    aria-disabled={!running}
    aria-keyshortcuts="P"
    onclick={() => running && session?.setPaused(true)}
  >
    <Icon icon={Pause} />{messages.pause}
  </button>
</div>
