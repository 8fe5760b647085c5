<!-- @component A text to copy, and the button that copies it. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Copy } from 'lucide';
  import type { EmbedMessages } from './messages';

  interface Props {
    label: string;
    button: string;
    /** Empty while there is nothing to copy. */
    text: string;
    /** Why the text cannot be copied yet. */
    obstacle?: string;
    primary?: boolean;
    embed: EmbedMessages;
  }

  let { label, button, text, obstacle = '', primary = false, embed }: Props = $props();

  let field: HTMLTextAreaElement;
  let last: { text: string; outcome: 'copied' | 'copyByHand' } | null = $state(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      last = { text, outcome: 'copied' };
    } catch {
      field.select();
      last = { text, outcome: 'copyByHand' };
    }
  }
</script>

<label class="field">
  <span class="pz-label">{label}</span>
  <textarea readonly rows="6" translate="no" value={text} bind:this={field}></textarea>
</label>
<div class="copy">
  <button
    type="button"
    class={['pz-button', { 'pz-primary': primary }]}
    disabled={text === '' || obstacle !== ''}
    onclick={copy}
  >
    <Icon icon={Copy} />{button}
  </button>
  <span role="status">{obstacle || (last?.text === text ? embed[last.outcome] : '')}</span>
</div>

<style>
  .field textarea {
    min-width: 0;
    min-height: 5rem;
    font:
      0.8125rem / 1.5 ui-monospace,
      monospace;
    resize: vertical;
    field-sizing: content;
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
