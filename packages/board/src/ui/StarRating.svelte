<!-- @component How hard a puzzle is, as a row of seven stars. While `stars` is unknown, it only keeps their room. -->
<script lang="ts">
  import type { Stars } from '@puzzles/grid';
  import type { Messages } from '../messages';

  let { stars, messages }: { stars: Stars | null; messages: Messages } = $props();

  /** One star, drawn from its top. It ends at the top of the next, so that repeating it makes a row. */
  const STAR = 'l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2-6.2 3.2 1.2-6.8-5-4.9 6.9-1zm25 0';
</script>

<span class="pz-stars">
  {#if stars}
    <svg viewBox="0 0 174 24" role="img" aria-label={messages.stars(stars)}>
      <path d="M12 2{STAR.repeat(stars)}" />
      <path class="pz-unearned" d="M{12 + 25 * stars} 2{STAR.repeat(7 - stars)}" />
    </svg>
  {/if}
</span>
