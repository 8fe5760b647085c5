<!-- @component The way in to scanning, at the start of a row of other controls. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Camera } from 'lucide';
  import type { Snippet } from 'svelte';

  let { label, onclick, children }: { label: string; onclick: () => void; children: Snippet } = $props();
</script>

<div>
  <button type="button" class="pz-button" aria-haspopup="dialog" {onclick}>
    <Icon icon={Camera} />{label}
  </button>
  {@render children()}
</div>

<style>
  div {
    --pz-select-scale: 0.8;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--pz-1);
    container-type: inline-size;
  }

  button.pz-button {
    gap: 6px;
    padding-inline: 10px;
  }

  @container (width < 21rem) {
    button.pz-button {
      flex-direction: column;
      gap: 0;
      padding: 0 var(--pz-2);
      font-size: 0.75rem;
    }
  }
</style>
