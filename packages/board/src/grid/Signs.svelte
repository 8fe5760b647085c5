<!-- @component The = and × signs between cells. Screen readers hear of them in the cells' names. -->
<script lang="ts">
  import type { Sign } from '@puzzles/games';
  import { middleOfCells } from '@puzzles/grid/internal';
  import { signRole, type GridState } from './cell-view';

  let { signs, shown }: { signs: readonly Sign[]; shown: GridState } = $props();

  function placeOf(cells: Sign['cells']): string {
    const { width, height } = shown.puzzle;
    const [x, y] = middleOfCells(width, cells);
    return `${(100 * y) / height}% auto auto ${(100 * x) / width}%`;
  }
</script>

{#each signs as sign, index (index)}
  <span
    class="pz-sign"
    data-sign={sign.cells.join('-')}
    data-same={sign.same || undefined}
    data-mark={signRole(shown, sign)}
    style:inset={placeOf(sign.cells)}
  ></span>
{/each}
