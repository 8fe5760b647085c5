<!-- @component A disc, a ring or a character. Screen readers skip it, so its parent must say what it is. -->
<script lang="ts" module>
  import type { Messages } from '../messages';

  /** Whether a glyph is drawn as a shape rather than written as a character. */
  export const isPiece = (glyph: string): glyph is 'disc' | 'ring' => glyph === 'disc' || glyph === 'ring';

  /** What a screen reader calls a glyph. */
  export function glyphName(glyph: string | null, { cell }: Messages): string {
    if (glyph === null) return cell.empty;
    return isPiece(glyph) ? cell[glyph] : glyph;
  }
</script>

<script lang="ts">
  let { glyph }: { glyph: string } = $props();
</script>

{#if isPiece(glyph)}
  <svg class="pz-piece {glyph === 'disc' ? 'pz-disc' : 'pz-ring'}" viewBox="-10 -10 20 20" aria-hidden="true">
    <circle r={glyph === 'disc' ? 10 : 8.4} />
  </svg>
{:else}
  <span class="pz-digit" aria-hidden="true">{glyph}</span>
{/if}
