<!-- @component The choices after the buttons: the classic games, how values are entered, and larger regions or signs. -->
<script lang="ts">
  import { choicesOf } from '@puzzles/play';
  import { traitsOf } from '../per-game';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';
  import InputSettings from './InputSettings.svelte';

  let { context, own }: { context: GameContext; own: boolean } = $props();

  const { table, session, messages } = $derived(context);
  const traits = $derived(traitsOf(table.game));
  const { classics } = $derived(choicesOf(table.game));
  const choice = $derived(session ? table.choice : context.table.unavailableChoice);
</script>

<div class="pz-options" part="options">
  {#if own && classics.length > 0}
    <div class="pz-classics" role="group" aria-label={messages.classics}>
      <span class="pz-label" aria-hidden="true">{messages.classics}</span>
      {#each classics as classic (classic.size)}
        <button
          type="button"
          class="pz-button"
          aria-pressed={classic.size === choice?.size && classic.level === choice.level}
          onclick={() => table.choose(classic)}
        >
          {classic.size}×{classic.size} <span>{messages.levels[classic.level]}</span>
        </button>
      {/each}
    </div>
  {/if}
  <InputSettings {context} />
  {#if own && traits.offersLargerRegions}
    <Switch
      label={messages.settings.largerRegions}
      on={choice?.largerRegions ?? false}
      onchange={(largerRegions) => table.choose({ largerRegions })}
    />
  {/if}
  {#if own && traits.offersSigns}
    <Switch
      label={messages.settings.signs}
      on={choice?.signs ?? false}
      onchange={(signs) => table.choose({ signs })}
    />
  {/if}
</div>
