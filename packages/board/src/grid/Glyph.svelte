<!-- @component A disc, a ring or a character. Screen readers skip it, so its parent must say what it is. -->
<script lang="ts">
  import { isPiece } from './glyphs';

  let { glyph }: { glyph: string } = $props();
</script>

{#if isPiece(glyph)}
  <svg class="pz-piece {glyph === 'disc' ? 'pz-disc' : 'pz-ring'}" viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r={glyph === 'disc' ? 10 : 8.4} />
  </svg>
{:else}
  <span class="pz-digit" aria-hidden="true">{glyph}</span>
{/if}
