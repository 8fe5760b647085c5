<script lang="ts">
  import type { IconNode } from 'lucide';

  let { icon }: { icon: IconNode } = $props();
</script>

<svg class="pz-icon" viewBox="0 0 24 24" aria-hidden="true">
  <!-- The four shapes that our icons use. Spread attributes would cost every page a kilobyte of Svelte. -->
  {#each icon as [tag, is], index (index)}
    {#if tag === 'circle'}
      <circle cx={is.cx} cy={is.cy} r={is.r} />
    {:else if tag === 'rect'}
      <rect x={is.x} y={is.y} width={is.width} height={is.height} rx={is.rx} />
    {:else if tag === 'line'}
      <line x1={is.x1} y1={is.y1} x2={is.x2} y2={is.y2} />
    {:else}
      <path d={String(is.d)} />
    {/if}
  {/each}
</svg>
