<!-- @component Replaces the board while the game is loading, is paused or could not be opened. -->
<script lang="ts">
  import { PuzzleError } from '@puzzles/grid';
  import { Play } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';
  import LeaveButton from './LeaveButton.svelte';

  let { context, onresume }: { context: GameContext; onresume: () => void } = $props();

  const { table, host, messages } = $derived(context);
  const error = $derived(context.table.error);
</script>

<div class="pz-cover" part={error || context.session ? 'cover' : undefined}>
  {#if context.table.unavailableChoice}
    <p role="alert">{messages.unavailable}</p>
  {:else if context.table.unavailableDate}
    <p role="alert">{messages.unavailableDay}</p>
  {:else if error}
    <p role="alert">{messages.errors[error instanceof PuzzleError ? error.code : 'unknown']}</p>
    {#if !(error instanceof PuzzleError)}
      <button type="button" class="pz-button pz-primary" onclick={() => table.retry()}>
        {messages.tryAgain}
      </button>
    {:else if host.leave}
      <LeaveButton {context} primary />
    {/if}
  {:else if context.session}
    <p>{messages.paused}</p>
    <button type="button" class="pz-button pz-primary" aria-keyshortcuts="P" onclick={onresume}>
      <Icon icon={Play} />{messages.resume}
    </button>
  {:else}
    <p class="pz-loading">{messages.loading}</p>
  {/if}
</div>
