<!-- @component The tools that have no button under the board, and the settings. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { errorMarkSettings, errorMarksOf, type ErrorMarks } from '@puzzles/play';
  import { traitsOf } from '../per-game';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';
  import ToolRow from './ToolRow.svelte';
  import { moreTools } from './tools';

  let { context, onclose }: { context: GameContext; onclose: () => void } = $props();

  const SWITCHES = ['digitFirst', 'hideClock', 'skipNudge'] as const;

  const { table, progress, messages } = $derived(context);
  const settings = $derived(context.progress.settings);
  const { paints, hasSymbols, errorMarks: ways } = $derived(traitsOf(table.game));
  const way = $derived(errorMarksOf(table.game, settings));
  const switches = $derived(SWITCHES.filter((name) => name !== 'digitFirst' || !paints));
  let dialog: Dialog;

  const choose = (marks: ErrorMarks): void => progress.changeSettings(errorMarkSettings(table.game, marks));
</script>

<Dialog title={messages.tools.more} closeLabel={messages.close} {onclose} bind:this={dialog}>
  <ToolRow ids={moreTools(context)} {context} kind="menu" onuse={() => dialog.close()} />
  <h3 class="pz-label pz-divided">{messages.settings.title}</h3>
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
  {#each switches as name (name)}
    <Switch
      label={messages.settings[name]}
      on={settings[name]}
      onchange={(on) => progress.changeSettings({ [name]: on })}
    />
  {/each}
  {#if hasSymbols && !context.host.symbols}
    <Select
      labelled
      label={messages.settings.symbols}
      value={settings.symbols}
      options={Object.entries(messages.settings.symbolSets) as [Symbols, string][]}
      onchange={(symbols) => progress.changeSettings({ symbols })}
    />
  {/if}
</Dialog>
