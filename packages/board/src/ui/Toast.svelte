<!-- @component A short message. Put it inside a live region that is always there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CloseButton from './CloseButton.svelte';

  interface Props {
    text: string;
    closeLabel: string;
    onclose: () => void;
    children?: Snippet;
  }

  let { text, closeLabel, onclose, children }: Props = $props();
</script>

<div class="pz-toast" part="notice">
  <p>{text}</p>
  {@render children?.()}
  <CloseButton label={closeLabel} onclick={onclose} />
</div>
