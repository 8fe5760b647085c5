<!-- @component The part of a hint that is being read, after the badges that its entries have on the board. -->
<script lang="ts">
  import type { Reading } from '../grid/reading';
  import Prose from './Prose.svelte';

  let { reading }: { reading: Reading } = $props();

  const { parts, at } = $derived(reading);
  const badge = $derived.by(() => {
    if (at === 0) return '?';
    const [first, last] = [parts[at - 1].chain + 1, parts[at].chain];
    return first < last ? `${first}–${last}` : first === last && first;
  });
</script>

{#if badge}<span class="pz-part-badge" aria-hidden="true" data-order={badge}></span>{/if}<Prose
  text={parts[at].text}
/>
