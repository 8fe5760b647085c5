<script lang="ts">
  import type { IconNode } from 'lucide';

  let { icon }: { icon: IconNode } = $props();
</script>

<svg class="pz-icon" viewBox="0 0 24 24" aria-hidden="true">
  {#each icon as [tag, attributes], index (index)}
    <svelte:element this={tag} xmlns="http://www.w3.org/2000/svg" {...attributes} />
  {/each}
</svg>
