<!-- @component Replaces the board while the game is paused or could not be opened. It is empty while the first puzzle loads. -->
<script lang="ts">
  import { PuzzleError } from '@puzzles/grid';
  import { commandForKey } from '@puzzles/play';
  import { Play } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';

  let { context, onresume }: { context: GameContext; onresume: () => void } = $props();

  const { table, host, messages } = $derived(context);
  const error = $derived(context.table.error);

  function resumeByKey(event: KeyboardEvent): void {
    if (event.repeat || commandForKey(table.game, event)?.type !== 'pause') return;
    event.preventDefault();
    onresume();
  }
</script>

<div class="pz-cover" part={error || context.session ? 'cover' : undefined}>
  {#if error}
    <p role="alert">{messages.errors[error instanceof PuzzleError ? error.code : 'unknown']}</p>
    {#if !(error instanceof PuzzleError)}
      <button type="button" class="pz-button pz-primary" onclick={() => table.retry()}>
        {messages.tryAgain}
      </button>
    {:else if host.leave}
      <button type="button" class="pz-button pz-primary" onclick={host.leave}>{messages.ownGame}</button>
    {/if}
  {:else if context.session}
    <p>{messages.paused}</p>
    <button
      type="button"
      class="pz-button pz-primary"
      aria-keyshortcuts="P"
      onclick={onresume}
      onkeydown={resumeByKey}
    >
      <Icon icon={Play} />{messages.resume}
    </button>
  {/if}
</div>
