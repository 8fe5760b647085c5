<!-- @component The settings for entering values: which errors show and, in a game with a keypad, Digit first. -->
<script lang="ts">
  import { errorMarkSettings, errorMarksOf, type ErrorMarks } from '@puzzles/play';
  import { traitsOf } from '../per-game';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';

  let { context }: { context: GameContext } = $props();

  const { table, progress, messages } = $derived(context);
  const settings = $derived(context.progress.settings);
  const { paints, errorMarks: ways } = $derived(traitsOf(table.game));
  const way = $derived(errorMarksOf(table.game, settings));

  const choose = (marks: ErrorMarks): void => progress.changeSettings(errorMarkSettings(table.game, marks));
</script>

{#if ways.length > 2}
  <div class="pz-error-marks">
    <Select
      labelled
      label={messages.settings.showErrors}
      value={way}
      options={ways.map((marks) => [marks, messages.settings.errorMarks[marks]])}
      onchange={choose}
    />
  </div>
{:else}
  <Switch
    label={messages.settings.showErrors}
    on={way !== 'none'}
    onchange={(on) => choose(on ? ways[0] : 'none')}
  />
{/if}
{#if !paints}
  <Switch
    label={messages.settings.digitFirst}
    on={settings.digitFirst}
    onchange={(digitFirst) => progress.changeSettings({ digitFirst })}
  />
{/if}
