<!-- @component How many positions of a technique have been solved, with a pip for each of the first few. -->
<script lang="ts">
  import type { LearnMessages } from './messages';

  let { count, learn }: { count: number; learn: LearnMessages } = $props();

  const PIPS = 5;
</script>

<span class="tally muted">
  <svg viewBox="0 0 {PIPS * 14} 14" width={PIPS * 14} height="14" aria-hidden="true">
    {#each { length: PIPS }, index (index)}
      <circle cx={index * 14 + 5} cy="7" r="4" class={{ earned: index < count }} />
    {/each}
  </svg>
  <span class={{ 'pz-unseen': count === 0 }}>{learn.solved(count)}</span>
</span>

<style>
  .tally {
    display: flex;
    gap: var(--pz-1);
    align-items: center;
    height: 1.5rem;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  circle {
    fill: none;
    stroke: currentColor;
  }

  .earned {
    color: var(--pz-accent);
    fill: currentColor;
  }
</style>
