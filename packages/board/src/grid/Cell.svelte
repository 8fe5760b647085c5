<script lang="ts">
  import { digitsOf, type Fault } from '@puzzles/play';
  import type { Shade } from '../looks/look';
  import type { Messages } from '../messages';
  import Glyph from './Glyph.svelte';
  import type { Mark } from './marks';
  import { spoken } from './spoken';

  // Mostly plain values, so that a move redraws only the cells in which one of them changed.
  interface Props {
    cell: number;
    name: string;
    region: string | undefined;
    glyph: string | null;
    given: boolean;
    notes: number;
    /** The cell's faults, with spaces between them. */
    faults: string;
    /** `undefined` on a board that has no cursor. */
    chosen: boolean | undefined;
    shade: Shade | undefined;
    alike: boolean;
    completed: boolean;
    /** How late the wave of a win reaches this cell, from 0 to 1. */
    wave: number;
    mark: Mark | undefined;
    ghost: string | null;
    messages: Messages;
  }

  let {
    cell,
    name,
    region,
    glyph,
    given,
    notes,
    faults,
    chosen,
    shade,
    alike,
    completed,
    wave,
    mark,
    ghost,
    messages,
  }: Props = $props();

  const digits = $derived(digitsOf(notes));
  const pencilled = $derived(notes ? digits : (mark?.candidates ?? []));
  const label = $derived(
    [
      name,
      spoken(glyph, messages),
      given && messages.cell.given,
      notes && messages.cell.notes(digits),
      region,
      ...faults.split(' ').map((fault) => messages.cell.faults[fault as Fault]),
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<div
  role="gridcell"
  class={[
    'pz-cell',
    { 'pz-given': given, 'pz-alike': alike, 'pz-completed': completed, 'pz-dead-end': mark?.deadEnd },
  ]}
  part="cell"
  tabindex={chosen === undefined ? undefined : chosen ? 0 : -1}
  aria-label={label}
  aria-selected={chosen}
  aria-readonly={given || undefined}
  aria-invalid={faults ? true : undefined}
  data-cell={cell}
  data-faults={faults || undefined}
  data-shade={shade}
  data-mark={mark?.role}
  style:--pz-wave={wave}
>
  {#if glyph !== null}
    {#key glyph}<Glyph {glyph} />{/key}
  {:else if ghost !== null}
    <span class="pz-ghost" aria-hidden="true">
      <Glyph glyph={ghost} />
      {#if mark?.ghost?.order !== undefined}<span class="pz-order">{mark.ghost.order || '?'}</span>{/if}
    </span>
  {:else if pencilled.length > 0}
    <span class="pz-notes" aria-hidden="true">
      {#each pencilled as digit (digit)}
        <span data-note={digit} class={{ 'pz-struck': mark?.struck?.includes(digit) }}>{digit}</span>
      {/each}
    </span>
  {/if}
</div>
