<!-- @component A page of the book, large enough to read. -->
<script lang="ts">
  import PageDialog from '$lib/site/PageDialog.svelte';

  interface Props {
    /** The address of the page's picture. */
    source: string;
    title: string;
    closeLabel: string;
    onclose: () => void;
  }

  let { source, title, closeLabel, onclose }: Props = $props();
</script>

<div class="large">
  <PageDialog {title} {closeLabel} {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (The arrow keys scroll it only while it has the focus.) -->
    <div class="window" role="group" aria-label={title} tabindex="0"><img src={source} alt={title} /></div>
  </PageDialog>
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
