<!-- @component A Lucide icon, hidden from screen readers. -->
<script lang="ts">
  import type { IconNode } from 'lucide';

  let { icon }: { icon: IconNode } = $props();
</script>

<svg class="pz-icon" viewBox="0 0 24 24" aria-hidden="true">
  <!-- The four shapes that our icons use. Spreading the attributes would add a kilobyte of Svelte's runtime to every page. -->
  {#each icon as [tag, shape], index (index)}
    {#if tag === 'circle'}
      <circle cx={shape.cx} cy={shape.cy} r={shape.r} />
    {:else if tag === 'rect'}
      <rect x={shape.x} y={shape.y} width={shape.width} height={shape.height} rx={shape.rx} />
    {:else if tag === 'line'}
      <line x1={shape.x1} y1={shape.y1} x2={shape.x2} y2={shape.y2} />
    {:else}
      <path d={String(shape.d)} />
    {/if}
  {/each}
</svg>
