<!-- @component The tools that have no button under the board, and the settings. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { traitsOf } from '../per-game';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';
  import InputSettings from './InputSettings.svelte';
  import ToolRow from './ToolRow.svelte';
  import { moreTools } from './tools';

  let { context, onclose }: { context: GameContext; onclose: () => void } = $props();

  const { messages, progress } = $derived(context);
  const settings = $derived(context.progress.settings);
  let dialog: Dialog;
</script>

<Dialog title={messages.tools.more} closeLabel={messages.close} {onclose} bind:this={dialog}>
  <ToolRow ids={moreTools(context)} {context} kind="menu" onuse={() => dialog.close()} />
  <h3 class="pz-label pz-divided">{messages.settings.title}</h3>
  <InputSettings {context} />
  {#each ['hideClock', 'skipNudge'] as const as name (name)}
    <Switch
      label={messages.settings[name]}
      on={settings[name]}
      onchange={(on) => progress.changeSettings({ [name]: on })}
    />
  {/each}
  {#if traitsOf(context.table.game).hasSymbols && !context.host.symbols}
    <Select
      labelled
      label={messages.settings.symbols}
      value={settings.symbols}
      options={Object.entries(messages.settings.symbolSets) as [Symbols, string][]}
      onchange={(symbols) => progress.changeSettings({ symbols })}
    />
  {/if}
</Dialog>
