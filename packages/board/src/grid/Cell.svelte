<script lang="ts">
  import type { Messages } from '../messages';
  import { faceOf } from './cell-face';
  import type { CellView } from './cell-view';
  import Figure from './Figure.svelte';

  let { view, messages }: { view: CellView; messages: Messages } = $props();

  const face = $derived(faceOf(view, messages));
</script>

<div
  role="gridcell"
  class={face.classes}
  part="cell"
  tabindex={view.chosen === undefined ? undefined : view.chosen ? 0 : -1}
  aria-label={face.label}
  aria-selected={view.chosen}
  aria-readonly={view.given || undefined}
  aria-invalid={view.faults ? true : undefined}
  data-cell={view.cell}
  data-faults={view.faults || undefined}
  data-shade={view.shade}
  data-mark={view.mark?.role}
  style:--pz-wave={view.wave}
>
  <span class={face.textClass} aria-hidden="true">{face.text}</span>{#if face.figure}<Figure {view} />{/if}
</div>
