<!-- @component Shows the current notice, and closes it after a while. -->
<script lang="ts">
  import Toast from '../ui/Toast.svelte';
  import type { UiState } from './context.svelte';

  let { ui, closeLabel }: { ui: UiState; closeLabel: string } = $props();

  const READING_TIME = 5000;

  const close = (): void => void (ui.notice = null);

  $effect(() => {
    // A notice with a button or a link stays until the next move.
    if (!ui.notice || ui.notice.action || ui.notice.link) return;
    const timer = setTimeout(close, READING_TIME);
    return () => clearTimeout(timer);
  });
</script>

<div class="pz-notices" role="status">
  {#if ui.notice}
    {const { text, action, link } = $derived(ui.notice)}
    <Toast {text} {closeLabel} onclose={close}>
      {#if action}
        <button type="button" class="pz-button pz-plain" onclick={action.run}>{action.label}</button>
      {:else if link}
        <input readonly value={link} aria-label={text} onfocus={(event) => event.currentTarget.select()} />
      {/if}
    </Toast>
  {/if}
</div>
