<script lang="ts">
  import { isPiece } from './glyphs';

  /** `disc`, `ring`, or a character. */
  let { glyph }: { glyph: string } = $props();
</script>

{#if isPiece(glyph)}
  <svg class="pz-piece pz-{glyph}" viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r={glyph === 'disc' ? 10 : 8.4} />
  </svg>
{:else}
  <span class="pz-digit" aria-hidden="true">{glyph}</span>
{/if}
