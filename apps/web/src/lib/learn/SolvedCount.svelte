<!-- @component How many positions of a technique have been solved, with a dot for each of the first few. -->
<script lang="ts">
  import type { LearnMessages } from './messages';

  interface Props {
    count: number;
    learn: LearnMessages;
    /** In a tile that is one large link, the dots come last and clicks pass through. Elsewhere they stand on top. */
    inTile?: boolean;
  }

  let { count, learn, inTile = false }: Props = $props();

  const DOTS = 5;
</script>

<span class={['solved-count', 'muted', { 'in-tile': inTile }]}>
  <svg viewBox="0 0 {DOTS * 14} 14" width={DOTS * 14} height="14" aria-hidden="true">
    {#each { length: DOTS }, index (index)}
      <circle cx={index * 14 + 5} cy="7" r="4" class={{ filled: index < count }} />
    {/each}
  </svg>
  <span class={{ 'pz-unseen': count === 0 }}>{learn.solved(count)}</span>
</span>

<style>
  .solved-count {
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .in-tile {
    flex-direction: row-reverse;
    gap: var(--pz-2);
    height: 1.5rem;
    pointer-events: none;
  }

  circle {
    fill: none;
    stroke: currentColor;
  }

  .filled {
    color: var(--pz-accent);
    fill: currentColor;
  }
</style>
