<!-- @component Shows a text, selected, for the player to copy by hand. -->
<script lang="ts">
  import type { Messages } from '../messages';
  import Dialog from '../ui/Dialog.svelte';

  let { text, messages, onclose }: { text: string; messages: Messages; onclose: () => void } = $props();

  let field: HTMLTextAreaElement;

  $effect(() => {
    field.focus();
    field.select();
  });
</script>

<Dialog title={messages.copyText} closeLabel={messages.close} {onclose}>
  <textarea class="pz-to-copy" readonly rows="7" value={text} aria-label={messages.copyText} bind:this={field}
  ></textarea>
</Dialog>
