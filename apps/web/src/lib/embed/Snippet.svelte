<!-- @component The HTML to paste, in either kind, and for a series the command that draws its puzzles. -->
<script lang="ts">
  import { Select } from '@puzzles/board/unstable';
  import CopyField from './CopyField.svelte';
  import type { EmbedMessages } from './messages';
  import type { EmbedChoices } from './snippet';

  interface Props {
    /** Empty until there is a puzzle to show. */
    snippet: string;
    /** Empty unless the snippet is of a series. */
    command: string;
    /** Why readers might get no puzzle from it. */
    warning: string | null;
    /** Whether that is still being found out. */
    checking: boolean;
    kind: EmbedChoices['kind'];
    embed: EmbedMessages;
    onkind: (kind: EmbedChoices['kind']) => void;
  }

  let { snippet, command, warning, checking, kind, embed, onkind }: Props = $props();
</script>

<div class="snippet">
  <div>
    <Select
      labelled
      label={embed.kind}
      value={kind}
      options={[
        ['script', embed.kinds.script],
        ['iframe', embed.kinds.iframe],
      ]}
      onchange={onkind}
    />
    <p class="muted">{embed.kindHelp[kind]}</p>
  </div>
  {#if warning}<p class="warning" role="alert">{warning}</p>{/if}
  <CopyField
    label={embed.snippet}
    button={embed.copy}
    text={snippet}
    rows={7}
    wait={checking ? embed.checkingWeek : undefined}
    {embed}
  />
  {#if command}
    <CopyField label={embed.command} button={embed.copyCommand} text={command} rows={5} {embed} />
    <p class="muted">{embed.commandHelp}</p>
  {/if}
</div>

<style>
  .snippet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-3);
  }

  p {
    margin: var(--pz-1) 0 0;
    font-size: 0.875rem;
  }

  .warning {
    margin: 0;
    padding: var(--pz-2) var(--pz-3);
    border: 2px solid var(--pz-error);
    border-radius: var(--pz-radius);
    font-weight: 600;
  }
</style>
