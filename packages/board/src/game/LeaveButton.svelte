<!-- @component Leaves a daily or a shared puzzle: for the player's own game, or for a new puzzle if they have none. -->
<script lang="ts">
  import { ArrowLeft, Plus } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';

  let { context, primary }: { context: GameContext; primary?: boolean } = $props();

  const { host, messages } = $derived(context);
  const hasGame = $derived(context.table.hasOwnGame);
</script>

<button
  type="button"
  class={['pz-button', primary ? 'pz-primary' : 'pz-plain']}
  onclick={() => host.leave?.()}
>
  <Icon icon={hasGame ? ArrowLeft : Plus} />{hasGame ? messages.ownGame : messages.newPuzzle}
</button>
