<!-- @component The tools that have no button under the board, and the settings. -->
<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { traitsOf } from '../per-game';
  import type { ToolId } from '../per-game/game-ui';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { GameContext } from './context.svelte';
  import ToolRow from './ToolRow.svelte';

  let { context }: { context: GameContext } = $props();

  const FOR_BOTH_GAMES: ToolId[] = [
    'checkpoint',
    'backToCheckpoint',
    'lastCorrect',
    'restart',
    'takeBack',
    'switchAttempt',
    'share',
    'print',
  ];

  const { messages, progress, ui } = $derived(context);
  const settings = $derived(context.progress.settings);
  const traits = $derived(traitsOf(context.table.game));
  const ids = $derived(
    ui.focusMode
      ? [...new Set([...traits.tools.second, ...FOR_BOTH_GAMES])].filter(
          (id) => id !== 'focus' && id !== 'more',
        )
      : FOR_BOTH_GAMES.filter((id) => !traits.tools.second.includes(id)),
  );
  let dialog: Dialog;
</script>

<Dialog
  title={messages.tools.more}
  closeLabel={messages.close}
  onclose={() => (ui.moreOpen = false)}
  bind:this={dialog}
>
  <ToolRow {ids} {context} kind="menu" onuse={() => dialog.close()} />
  <h3 class="pz-label pz-divided">{messages.settings.title}</h3>
  <Switch
    label={messages.settings.skipNudge}
    on={settings.skipNudge}
    onchange={(skipNudge) => progress.changeSettings({ skipNudge })}
  />
  {#if traits.errorSwitch === 'more'}
    <Switch
      label={messages.settings[traits.errorSetting]}
      on={settings[traits.errorSetting]}
      onchange={(on) => progress.changeSettings({ [traits.errorSetting]: on })}
    />
  {/if}
  {#if traits.hasSymbols}
    <Select
      labelled
      label={messages.settings.symbols}
      value={settings.symbols}
      options={Object.entries(messages.settings.symbolSets) as [Symbols, string][]}
      onchange={(symbols) => progress.changeSettings({ symbols })}
    />
  {/if}
</Dialog>
