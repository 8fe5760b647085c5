<!-- @component The = and × signs between cells. Screen readers hear of them in the cells' names. -->
<script lang="ts">
  import type { Sign } from '@puzzles/games';
  import { signRole, type GridState } from './cell-view';

  let { signs, shown }: { signs: readonly Sign[]; shown: GridState } = $props();

  function placeOf([first, second]: Sign['cells']): string {
    const { width, height } = shown.puzzle;
    const left = ((first % width) + (second % width) + 1) / width;
    const top = (Math.floor(first / width) + Math.floor(second / width) + 1) / height;
    return `${50 * top}% auto auto ${50 * left}%`;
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
