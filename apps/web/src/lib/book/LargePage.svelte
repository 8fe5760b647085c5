<!-- @component A page of the book, large enough to read. It has an entry in the history, so that Back closes it. -->
<script lang="ts">
  import { Dialog } from '@puzzles/board/unstable';
  import { onMount } from 'svelte';
  import { pushState } from '$app/navigation';

  interface Props {
    /** The address of the page's picture. */
    source: string;
    title: string;
    closeLabel: string;
    onclose: () => void;
  }

  let { source, title, closeLabel, onclose }: Props = $props();

  let dialog: Dialog;
  let hasEntry = true;

  function closeOnBack(): void {
    hasEntry = false;
    dialog.close();
  }

  function closed(): void {
    if (hasEntry) history.back();
    onclose();
  }

  onMount(() => pushState(location.href, {}));
</script>

<svelte:window onpopstate={closeOnBack} />

<div class="large">
  <Dialog {title} {closeLabel} onclose={closed} bind:this={dialog}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The arrow keys scroll it only while it has the focus.) -->
    <div class="window" role="group" aria-label={title} tabindex="0"><img src={source} alt={title} /></div>
  </Dialog>
</div>

<style>
  .large {
    --pz-dialog-width: 56rem;
  }

  .window {
    max-height: calc(100dvh - 8rem);
    overflow: auto;
    overscroll-behavior: contain;
    border: 1px solid var(--pz-line);
  }

  /* At a phone's width the captions would still be too small, so there the page pans. */
  img {
    display: block;
    width: max(100%, 34rem);
    max-width: none;
    background: white;
    forced-color-adjust: none;
  }
</style>
