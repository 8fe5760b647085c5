<!-- @component The switch for a game's other kind of puzzle: larger regions, or signs. -->
<script lang="ts">
  import { traitsOf } from '../per-game';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';

  let { context, onchosen }: { context: GameContext; onchosen: () => void } = $props();

  const { table, session, messages } = $derived(context);
  const option = $derived(traitsOf(table.game).offersSigns ? 'signs' : 'largerRegions');
  const choice = $derived(session ? table.choice : context.table.unavailableChoice);

  function choose(on: boolean): void {
    void table.choose({ [option]: on });
    onchosen();
  }
</script>

<div part="options">
  <Switch label={messages.settings[option]} on={choice?.[option] ?? false} onchange={choose} />
</div>
