<!-- @component The switch for a game's other kind of puzzle: larger regions, or signs. -->
<script lang="ts">
  import { traitsOf } from '../per-game';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';

  let { context }: { context: GameContext } = $props();

  const { table, session, messages } = $derived(context);
  const option = $derived(traitsOf(table.game).offersSigns ? 'signs' : 'largerRegions');
  const choice = $derived(session ? table.choice : context.table.unavailableChoice);

  let box: HTMLElement;

  function choose(on: boolean): void {
    void table.choose({ [option]: on });
    // On a phone the switch is below the screen, and the new puzzle would be out of sight.
    box.closest('.pz-game')?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div part="options" bind:this={box}>
  <Switch label={messages.settings[option]} on={choice?.[option] ?? false} onchange={choose} />
</div>
