<!-- @component The HTML to paste, in either kind, and for a series the command that draws its puzzles. -->
<script lang="ts">
  import { Select } from '@puzzles/board/unstable';
  import Fold from '../forms/Fold.svelte';
  import { labelOptions } from '../forms/options';
  import type { EmbedChoices } from './choices';
  import CopyField from './CopyField.svelte';
  import type { EmbedMessages } from './messages';

  interface Props {
    /** Empty until there is a puzzle to show. */
    snippet: string;
    /** Empty unless the snippet is of a series. */
    command: string;
    /** Why readers might get no puzzle from it. */
    warning: string;
    /** Why it cannot be copied yet. */
    obstacle: string;
    kind: EmbedChoices['kind'];
    embed: EmbedMessages;
    onkind: (kind: EmbedChoices['kind']) => void;
  }

  let { snippet, command, warning, obstacle, kind, embed, onkind }: Props = $props();
</script>

<div class="snippet">
  <div>
    <Select labelled label={embed.kind} value={kind} options={labelOptions(embed.kinds)} onchange={onkind} />
    <p class="help">{embed.kindHelp[kind]}</p>
  </div>
  {#if warning}<p class="warning" role="alert">{warning}</p>{/if}
  <CopyField label={embed.snippet} button={embed.copy} text={snippet} primary {obstacle} {embed} />
  {#if command}
    <Fold label={embed.onPaper}>
      <div class="wide snippet">
        <p class="help">{embed.commandHelp}</p>
        <CopyField label={embed.command} button={embed.copyCommand} text={command} {embed} />
      </div>
    </Fold>
  {/if}
</div>

<style>
  .snippet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-3);
  }

  .warning {
    margin: 0;
    padding: var(--pz-2) var(--pz-3);
    border: 2px solid var(--pz-error);
    border-radius: var(--pz-radius);
    font-size: 0.875rem;
    font-weight: 600;
  }
</style>
