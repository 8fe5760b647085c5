<!-- @component How many discs and rings each row, or each column, still has room for. -->
<script lang="ts">
  import { columnName } from '@puzzles/grid';
  import type { LineCount } from '@puzzles/play';
  import type { Messages } from '../messages';
  import Glyph from './Glyph.svelte';
  import { glyphName } from './glyphs';

  interface Props {
    of: 'rows' | 'columns';
    counts: LineCount[];
    /** Whether to mark this line if it has too many of a kind. Errors may be hidden or delayed. */
    marked: (index: number) => boolean;
    disc: string;
    ring: string;
    messages: Messages;
  }

  let { of, counts, marked, disc, ring, messages }: Props = $props();

  function labelOf({ discs, rings }: LineCount, index: number): string {
    const room = `${glyphName(disc, messages)}: ${discs}, ${glyphName(ring, messages)}: ${rings}`;
    return of === 'rows'
      ? messages.cell.rowCounter(String(index + 1), room)
      : messages.cell.columnCounter(columnName(index), room);
  }

  function stateOf({ discs, rings, full }: LineCount, index: number): string | undefined {
    if (Math.min(discs, rings) < 0) return marked(index) ? 'over' : undefined;
    return full ? 'done' : undefined;
  }
</script>

<div class="pz-legend pz-legend-{of}" aria-hidden="true"><Glyph glyph={disc} /><Glyph glyph={ring} /></div>
<div class="pz-counters pz-counters-{of}">
  {#each counts as count, index (index)}
    <div role="img" aria-label={labelOf(count, index)} data-state={stateOf(count, index)}>
      <span>{count.discs}</span><span>{count.rings}</span>
    </div>
  {/each}
</div>
