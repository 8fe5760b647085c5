<!-- @component One cell of a grid: its value or notes, and whatever a hint or an error draws on it. -->
<script lang="ts" module>
  import { digitsOf, type ShownFault } from '@puzzles/play';
  import type { CellView } from './cell-view';
  import Glyph, { glyphName, isPiece } from './Glyph.svelte';

  /** The strings that go into the page. */
  interface CellMarkup {
    label: string;
    classes: string;
    /** A digit or notes. Changing a text costs the browser far less than replacing an element. */
    text: string;
    textClass: string;
    /**
     * Whether the cell needs elements instead of text: for a piece, a hint's value or notes that are struck
     * out.
     */
    drawn: boolean;
  }

  const AS_WIDE_AS_A_DIGIT = '\u2007';

  /** A cell's notes, or else a hint's candidates, in three rows. One text lays out faster than a box for each. */
  function notesText({ notes, mark }: CellView): string {
    const digits = notes ? digitsOf(notes) : mark?.candidates;
    if (!digits) return '';
    return '123\n456\n789'
      .replace(/\d/g, (digit) => (digits.includes(Number(digit)) ? digit : AS_WIDE_AS_A_DIGIT))
      .trimEnd();
  }

  function labelOf({ name, glyph, given, notes, region, faults, messages }: CellView): string {
    const parts = [name, glyphName(glyph, messages)];
    if (given) parts.push(messages.cell.given);
    if (notes) parts.push(messages.cell.notes(digitsOf(notes)));
    if (region) parts.push(region);
    if (faults) for (const fault of faults.split(' ')) parts.push(messages.cell.faults[fault as ShownFault]);
    return parts.join(', ');
  }

  function classesOf({ shadedGiven, chosen, completed, mark }: CellView): string {
    let classes = 'pz-cell';
    if (shadedGiven) classes += ' pz-shaded-given';
    if (chosen) classes += ' pz-chosen';
    if (completed) classes += ' pz-completed';
    if (mark?.deadEnd) classes += ' pz-dead-end';
    return classes;
  }

  function markupOf(view: CellView): CellMarkup {
    const { glyph, ghost, mark } = view;
    const drawn = glyph === null ? ghost !== null || mark?.struck !== undefined : isPiece(glyph);
    const text = drawn ? '' : (glyph ?? notesText(view));
    const valueClass = view.given ? 'pz-value' : 'pz-value pz-entry';
    // An empty cell keeps the class of notes, so that notes come and go with no restyling.
    const textClass = drawn ? 'pz-blank' : glyph === null ? 'pz-notes' : valueClass;
    return { label: labelOf(view), classes: classesOf(view), text, textClass, drawn };
  }
</script>

<script lang="ts">
  let { view }: { view: CellView } = $props();

  const markup = $derived(markupOf(view));
  // By itself, so that the block below is not looked at whenever the cell changes.
  const drawn = $derived(markup.drawn);
</script>

{#snippet drawing()}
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
{/snippet}

<div
  role="gridcell"
  class={markup.classes}
  part="cell"
  tabindex={view.chosen === undefined ? undefined : view.chosen ? 0 : -1}
  aria-label={markup.label}
  aria-selected={view.chosen}
  aria-readonly={view.given || undefined}
  aria-invalid={view.faults ? true : undefined}
  data-cell={view.cell}
  data-faults={view.faults || undefined}
  data-shade={view.shade}
  data-mark={view.mark?.role}
  style:--pz-win-delay={view.winDelay}
>
  <span class={markup.textClass} aria-hidden="true" data-lit={view.litNote}>
    {markup.text}
  </span>{#if drawn}{@render drawing()}{/if}
</div>
