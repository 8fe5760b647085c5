<script lang="ts">
  import { digitsOf, type Fault } from '@puzzles/play';
  import type { Messages } from '../messages';
  import type { CellView } from './cell-view';
  import Glyph from './Glyph.svelte';
  import Notes from './Notes.svelte';
  import { spoken } from './spoken';

  let { view, messages }: { view: CellView; messages: Messages } = $props();

  function labelOf({ name, glyph, given, notes, region, faults }: CellView): string {
    return [
      name,
      spoken(glyph, messages),
      given && messages.cell.given,
      notes && messages.cell.notes(digitsOf(notes)),
      region,
      ...faults.split(' ').map((fault) => messages.cell.faults[fault as Fault]),
    ]
      .filter(Boolean)
      .join(', ');
  }
</script>

<div
  role="gridcell"
  class={[
    'pz-cell',
    {
      'pz-given': view.given,
      'pz-alike': view.alike,
      'pz-completed': view.completed,
      'pz-dead-end': view.mark?.deadEnd,
    },
  ]}
  part="cell"
  tabindex={view.chosen === undefined ? undefined : view.chosen ? 0 : -1}
  aria-label={labelOf(view)}
  aria-selected={view.chosen}
  aria-readonly={view.given || undefined}
  aria-invalid={view.faults ? true : undefined}
  data-cell={view.cell}
  data-faults={view.faults || undefined}
  data-shade={view.shade}
  data-mark={view.mark?.role}
  style:--pz-wave={view.wave}
>
  {#if view.glyph !== null}
    {#key view.glyph}<Glyph glyph={view.glyph} />{/key}
  {:else if view.ghost !== null}
    <span class="pz-ghost" aria-hidden="true">
      <Glyph glyph={view.ghost} />
      {#if view.mark?.ghost?.order !== undefined}<span class="pz-order">
          {view.mark.ghost.order || '?'}
        </span>{/if}
    </span>
  {:else if view.notes || view.mark?.candidates}
    <Notes
      digits={view.notes ? digitsOf(view.notes) : (view.mark?.candidates ?? [])}
      struck={view.mark?.struck}
    />
  {/if}
</div>
