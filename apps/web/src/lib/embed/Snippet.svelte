<!-- @component The HTML to paste, in either kind, and the button that copies it. -->
<script lang="ts">
  import { Icon, Select } from '@puzzles/board/unstable';
  import { Copy } from 'lucide';
  import type { EmbedMessages } from './messages';
  import type { EmbedChoices } from './snippet';

  interface Props {
    /** Empty until there is a puzzle to show. */
    snippet: string;
    /** Why readers might get no puzzle from it. */
    warning: string | null;
    /** Whether that is still being found out. */
    checking: boolean;
    kind: EmbedChoices['kind'];
    embed: EmbedMessages;
    onkind: (kind: EmbedChoices['kind']) => void;
  }

  let { snippet, warning, checking, kind, embed, onkind }: Props = $props();

  let field: HTMLTextAreaElement;
  let last: { snippet: string; outcome: 'copied' | 'copyByHand' } | null = $state(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      last = { snippet, outcome: 'copied' };
    } catch {
      field.select();
      last = { snippet, outcome: 'copyByHand' };
    }
  }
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
  <label class="field">
    <span class="pz-label">{embed.snippet}</span>
    <textarea readonly rows="7" translate="no" value={snippet} bind:this={field}></textarea>
  </label>
  <div class="copy">
    <button type="button" class="pz-button pz-primary" disabled={snippet === '' || checking} onclick={copy}>
      <Icon icon={Copy} />{embed.copy}
    </button>
    <span role="status">
      {checking ? embed.checkingWeek : last?.snippet === snippet ? embed[last.outcome] : ''}
    </span>
  </div>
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

  .field textarea {
    font:
      0.8125rem / 1.5 ui-monospace,
      monospace;
    resize: vertical;
  }

  .copy {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    font-size: 0.875rem;
  }

  button {
    flex: none;
  }
</style>
