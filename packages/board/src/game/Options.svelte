<!-- @component The choices under the board: Takuzu's classic games, or Suguru's two switches. -->
<script lang="ts">
  import { choicesOf } from '@puzzles/play';
  import { traitsOf } from '../per-game';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';

  let { context, own }: { context: GameContext; own: boolean } = $props();

  const { table, session, progress, messages } = $derived(context);
  const traits = $derived(traitsOf(table.game));
  const { classics } = $derived(choicesOf(table.game));
  const choice = $derived(session ? table.choice : null);
</script>

<div class="pz-options" part="options">
  {#if own && classics.length > 0}
    <div class="pz-classics" role="group" aria-label={messages.classics}>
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
  {#if traits.errorSwitch === 'options'}
    <Switch
      label={messages.settings[traits.errorSetting]}
      on={context.progress.settings[traits.errorSetting]}
      onchange={(on) => progress.changeSettings({ [traits.errorSetting]: on })}
    />
  {/if}
  {#if own && traits.offersLargerRegions}
    <Switch
      label={messages.settings.largerRegions}
      on={choice?.largerRegions ?? false}
      onchange={(largerRegions) => table.choose({ largerRegions })}
    />
  {/if}
</div>
