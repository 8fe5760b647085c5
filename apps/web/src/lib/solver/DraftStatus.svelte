<!-- @component How to enter a puzzle, or in its place that the solver is working or has failed. -->
<script lang="ts">
  import type { Messages } from '@puzzles/board/unstable';
  import type { Snippet } from 'svelte';
  import type { SolverMessages } from './messages';
  import type { SolverState } from './solver-state.svelte';
  import Working from './Working.svelte';

  interface Props {
    solver: SolverState;
    help: string;
    /** The draft's unusual rules, if it has any. */
    rules: string;
    /** Why no givens were made, if they were asked for. */
    refusal: string | null;
    messages: Messages;
    words: SolverMessages;
    /** Stands in place of the help and the rules. */
    guide?: Snippet;
  }

  let { solver, help, rules, refusal, messages, words, guide }: Props = $props();

  const { busy, failure } = $derived(solver);
</script>

<div>
  <!-- Hidden, it keeps its room, so that Cancel is where Solve was. -->
  <div style:visibility={busy || failure || refusal ? 'hidden' : undefined}>
    {#if guide}
      {@render guide()}
    {:else}
      <p class="muted">
        {help}{#if rules}<strong>{rules}</strong>{/if}
      </p>
    {/if}
  </div>
  {#if busy}
    <div><Working {words} /></div>
  {:else if refusal}
    <p class="failure">{refusal}</p>
  {:else if failure}
    <p class="failure">{failure === 'newerLink' ? messages.errors.NEWER_VERSION : words.failures[failure]}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    align-content: start;
  }

  p,
  div div {
    grid-area: 1 / 1;
    margin: 0;
  }

  strong {
    display: block;
    color: var(--pz-ink);
    font-weight: 600;
  }

  .failure {
    font-weight: 600;
  }

  @media (max-width: 559px), (max-height: 499px) {
    p {
      font-size: 0.8125rem;
      line-height: 1.25;
    }
  }
</style>
