<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import PanelHeading from './PanelHeading.svelte';

  interface Props {
    title: string;
    closeLabel: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, closeLabel, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  /** Closes the dialog. Unlike removing it, this gives the focus back to whatever opened it. */
  export function close(): void {
    dialog.close();
  }

  $effect(() => dialog.showModal());
</script>

<dialog
  class="pz-dialog"
  part="dialog"
  aria-label={title}
  bind:this={dialog}
  {onclose}
  onclick={(event) => event.target === dialog && close()}
>
  <div class="pz-dialog-body">
    <PanelHeading {title} {closeLabel} onclose={close} />
    {@render children()}
  </div>
</dialog>
