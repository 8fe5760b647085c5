<!-- @component One cell of a grid as it first is, and the shapes drawn in it. Its updater changes the rest. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { notesText } from './cell-markup';
  import type { CellUpdater } from './cell-updater.svelte';
  import type { CellView } from './cell-view';
  import Glyph from './Glyph.svelte';

  let { updater }: { updater: CellUpdater } = $props();

  const own = untrack(() => updater);
  const { attributes, text, textAttributes } = own.markup;
  const { cell, chosen, given, faults, winDelay } = own.view;
</script>

{#snippet drawing(view: CellView)}
  {#if view.glyph !== null}
    {#key view.glyph}<Glyph glyph={view.glyph} />{/key}
  {:else if view.ghost !== null}
    {const order = $derived(view.mark?.ghost?.order)}
    <span class="pz-ghost" aria-hidden="true" data-order={order}>
      <Glyph glyph={view.ghost} />
      {#if order !== undefined}<span class="pz-order">{order || '?'}</span>{/if}
    </span>
  {:else}
    <span class="pz-notes" aria-hidden="true">
      {#each notesText(view) as character, index (index)}
        <span class={{ 'pz-struck': view.mark?.struck?.includes(Number(character)) }}>{character}</span>
      {/each}
    </span>
  {/if}
{/snippet}

<div
  role="gridcell"
  class={attributes.class}
  part="cell"
  tabindex={attributes.tabindex ? Number(attributes.tabindex) : undefined}
  aria-label={own.label}
  aria-selected={chosen}
  aria-readonly={given || undefined}
  aria-invalid={faults ? true : undefined}
  data-cell={cell}
  data-faults={attributes['data-faults']}
  data-shade={attributes['data-shade']}
  data-mark={attributes['data-mark']}
  style:--pz-win-delay={winDelay}
  bind:this={own.element}
>
  <span class={textAttributes.class} aria-hidden="true" data-lit={textAttributes['data-lit']}>
    {text}
  </span>{#if own.drawn}{@render drawing(own.drawn)}{/if}
</div>
