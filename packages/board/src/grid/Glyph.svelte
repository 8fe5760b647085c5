<script lang="ts">
  /** `disc`, `ring`, or a character. */
  let { glyph }: { glyph: string } = $props();
</script>

{#if glyph === 'disc' || glyph === 'ring'}
  <svg class="pz-piece pz-{glyph}" viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r={glyph === 'disc' ? 10 : 8.4} />
  </svg>
{:else}
  <span class="pz-digit" aria-hidden="true">{glyph}</span>
{/if}
