<!-- @component The heading of a dialog or a card, with a button that closes it. -->
<script lang="ts">
  import CloseButton from './CloseButton.svelte';

  let { title, closeLabel, onclose }: { title: string; closeLabel: string; onclose: () => void } = $props();
</script>

<div class="pz-heading">
  <h2>{title}</h2>
  <CloseButton label={closeLabel} onclick={onclose} />
</div>
