<!-- @component A worked example that the reader steps through. Prerendered without `messages`, it has no board yet. -->
<script lang="ts">
  import { clueMarks, GridView, Prose, type Messages } from '@puzzles/board/unstable';
  import type { WorkedExample } from '@puzzles/practice';
  import type { GuideText } from './guide-text';

  interface Props {
    example: WorkedExample;
    words: GuideText['example'];
    messages?: Messages;
  }

  let { example, words, messages }: Props = $props();

  let at = $state(0);
  let stepped = $state(false);

  const { puzzle, board, clue, frames } = $derived(example);
  const last = $derived(at === frames.length - 1);

  function show(frame: number): void {
    at = Math.max(0, frame) % frames.length;
    stepped = true;
  }
</script>

<div class="square guide-board">
  {#if messages}
    <GridView
      {puzzle}
      {board}
      {messages}
      marks={clueMarks(puzzle, board.grid, { ...clue, ...frames[at].overrides })}
    />
  {/if}
</div>
<div class="guide-stepper">
  <button
    type="button"
    class="pz-button"
    disabled={!messages}
    aria-disabled={at === 0}
    onclick={() => show(at - 1)}
  >
    {words.back}
  </button>
  <span class="pz-label" aria-hidden="true">{at + 1} / {frames.length}</span>
  <button
    type="button"
    class={['pz-button', { 'pz-primary': !last }]}
    disabled={!messages}
    onclick={() => show(at + 1)}
  >
    {last ? words.again : words.next}
  </button>
</div>
<div class="guide-frames">
  <ol>
    {#each frames as { text }, index (index)}<li aria-current={index === at ? 'step' : undefined}>
        <Prose {text} />
      </li>{/each}
  </ol>
  <p class="pz-unseen" aria-live="polite">{stepped ? frames[at].text : ''}</p>
</div>
