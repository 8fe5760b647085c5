<!-- @component The choices under the board: Takuzu's classic games, or Suguru's two switches. -->
<script lang="ts">
  import { choicesOf } from '@puzzles/play';
  import { LOOKS } from '../looks';
  import Switch from '../ui/Switch.svelte';
  import type { Scene } from './desk.svelte';

  let { scene, own }: { scene: Scene; own: boolean } = $props();

  const { table, session, progress, messages } = $derived(scene);
  const look = $derived(LOOKS[table.game]);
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
  {#if look.hasLargerRegions}
    <Switch
      label={messages.settings[look.errorSetting]}
      on={scene.progress.settings[look.errorSetting]}
      onchange={(on) => progress.changeSettings({ [look.errorSetting]: on })}
    />
    {#if own}
      <Switch
        label={messages.settings.largerRegions}
        on={choice?.largerRegions ?? false}
        onchange={(largerRegions) => table.choose({ largerRegions })}
      />
    {/if}
  {/if}
</div>
