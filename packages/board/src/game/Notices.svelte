<script lang="ts">
  import Toast from '../ui/Toast.svelte';
  import type { Desk } from './desk.svelte';

  let { desk, closeLabel }: { desk: Desk; closeLabel: string } = $props();

  const READING_TIME = 5000;

  const close = (): void => void (desk.notice = null);

  $effect(() => {
    // One with something to do stays until the next move.
    if (!desk.notice || desk.notice.action || desk.notice.link) return;
    const timer = setTimeout(close, READING_TIME);
    return () => clearTimeout(timer);
  });
</script>

<div class="pz-notices" role="status">
  {#if desk.notice}
    {const { text, action, link } = $derived(desk.notice)}
    <Toast {text} {closeLabel} onclose={close}>
      {#if action}
        <button type="button" class="pz-button pz-plain" onclick={action.run}>{action.label}</button>
      {:else if link}
        <input readonly value={link} aria-label={text} onfocus={(event) => event.currentTarget.select()} />
      {/if}
    </Toast>
  {/if}
</div>
