<!-- @component A modal dialog with an entry in the browser's history, so that Back closes it. -->
<script lang="ts">
  import { Dialog } from '@puzzles/board/unstable';
  import { onMount, type ComponentProps } from 'svelte';
  import { closeOnBack } from './overlay.svelte';

  let props: ComponentProps<typeof Dialog> = $props();

  let dialog: Dialog | undefined;

  export function close(): void {
    dialog?.close();
  }

  onMount(() => {
    let isShown = true;
    // Removing the entry calls this too, and must not report a dialog as closed that its page has taken away.
    const removeEntry = closeOnBack(() => isShown && close());
    return () => {
      isShown = false;
      removeEntry();
    };
  });
</script>

<Dialog {...props} bind:this={dialog} />
