<!-- @component What a cell shows when plain text will not do: a piece, a hint's entry, or notes struck out. -->
<script lang="ts">
  import { notesText } from './cell-face';
  import type { CellView } from './cell-view';
  import Glyph from './Glyph.svelte';

  let { view }: { view: CellView } = $props();
</script>

{#if view.glyph !== null}
  {#key view.glyph}<Glyph glyph={view.glyph} />{/key}
{:else if view.ghost !== null}
  {const order = $derived(view.mark?.ghost?.order)}
  <span class="pz-ghost" aria-hidden="true">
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
