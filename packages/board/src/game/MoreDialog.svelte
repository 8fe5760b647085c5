<script lang="ts">
  import type { Symbols } from '@puzzles/grid';
  import { LOOKS } from '../looks';
  import type { ToolId } from '../looks/look';
  import Dialog from '../ui/Dialog.svelte';
  import Select from '../ui/Select.svelte';
  import Switch from '../ui/Switch.svelte';
  import type { Scene } from './desk.svelte';
  import ToolRow from './ToolRow.svelte';

  let { scene }: { scene: Scene } = $props();

  const FOR_BOTH_GAMES: ToolId[] = [
    'checkpoint',
    'backToCheckpoint',
    'lastCorrect',
    'restart',
    'takeBack',
    'share',
    'print',
  ];

  const { messages, progress, desk } = $derived(scene);
  const settings = $derived(scene.progress.settings);
  const look = $derived(LOOKS[scene.table.game]);
  const ids = $derived(
    desk.focusMode
      ? [...new Set([...look.tools.second, ...FOR_BOTH_GAMES])].filter(
          (id) => id !== 'focus' && id !== 'more',
        )
      : FOR_BOTH_GAMES.filter((id) => !look.tools.second.includes(id)),
  );
  let dialog: Dialog;
</script>

<Dialog
  title={messages.tools.more}
  closeLabel={messages.close}
  onclose={() => (desk.moreOpen = false)}
  bind:this={dialog}
>
  <ToolRow {ids} {scene} kind="menu" onuse={() => dialog.close()} />
  <h3 class="pz-label pz-divided">{messages.settings.title}</h3>
  <Switch
    label={messages.settings.skipNudge}
    on={settings.skipNudge}
    onchange={(skipNudge) => progress.changeSettings({ skipNudge })}
  />
  {#if look.hasSymbols}
    <Switch
      label={messages.settings[look.errorSetting]}
      on={settings[look.errorSetting]}
      onchange={(on) => progress.changeSettings({ [look.errorSetting]: on })}
    />
    <Select
      labelled
      label={messages.settings.symbols}
      value={settings.symbols}
      options={Object.entries(messages.settings.symbolSets) as [Symbols, string][]}
      onchange={(symbols) => progress.changeSettings({ symbols })}
    />
  {/if}
</Dialog>
