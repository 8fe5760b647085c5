<script lang="ts">
  import '@puzzles/board/svelte';
  import type { TakuzuBoard } from '@puzzles/board';

  let board: TakuzuBoard;
  let size = $state(6);
  let empty: number | undefined = $state();
</script>

<section aria-label="Svelte">
  <takuzu-board
    bind:this={board}
    {size}
    controls="none"
    signs={false}
    readonly={false}
    onpuzzle-move={({ detail }) => (empty = detail.position.grid.filter((cell) => cell === null).length)}
  ></takuzu-board>
  <button onclick={() => board.undo()}>Undo</button>
  <button onclick={() => (size += 2)}>Larger</button>
  <output>{empty}</output>
</section>
