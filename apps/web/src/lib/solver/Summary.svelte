<!-- @component The verdict on a proper puzzle, and the way back to changing it. -->
<script lang="ts">
  import { Icon, type Messages } from '@puzzles/board/unstable';
  import type { AnyPuzzle } from '@puzzles/play';
  import { Pencil } from 'lucide';
  import type { SolverMessages } from './messages';
  import type { SolvedPuzzle } from './solver-state.svelte';

  interface Props {
    puzzle: AnyPuzzle;
    solved: SolvedPuzzle;
    messages: Messages;
    words: SolverMessages;
    onedit: () => void;
  }

  let { puzzle, solved, messages, words, onedit }: Props = $props();
  let heading: HTMLElement;

  export function focus(): void {
    heading.focus();
  }
</script>

<div>
  <h2 tabindex="-1" bind:this={heading}>
    {words.oneSolution}
    <span>
      {messages.games[puzzle.game]}
      {puzzle.width}×{puzzle.height} · {solved.level ? messages.levels[solved.level] : messages.ungraded}
    </span>
  </h2>
  <button type="button" class="pz-button" onclick={onedit}><Icon icon={Pencil} />{words.edit}</button>
</div>

<style>
  div {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    margin: 0;
    outline: none;
    font-size: 1.375rem;
  }

  span {
    display: block;
    margin-top: var(--pz-1);
    color: var(--pz-muted);
    font-size: 0.9375rem;
    font-weight: 400;
    letter-spacing: 0;
  }
</style>
