<!-- @component Goes forwards and backwards through the explained solution, and through the parts of a long step. -->
<script lang="ts">
  import type { Reading } from '@puzzles/board/unstable';
  import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide';
  import Tool from '$lib/site/Tool.svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    step: number;
    /** The step that shows the solution. */
    last: number;
    /** What screen readers call the current step. */
    name: string;
    reading?: Reading | null;
    words: SolverMessages;
    ongo: (step: number, part?: number) => void;
  }

  let { step, last, name, reading, words, ongo }: Props = $props();

  function back(): void {
    if (reading && reading.at > 0) ongo(step, reading.at - 1);
    else ongo(step - 1, Infinity);
  }

  function next(): void {
    if (reading && !reading.isLast) ongo(step, reading.at + 1);
    else ongo(step + 1);
  }
</script>

<div class="stepper">
  <div class="pz-slider">
    <input
      type="range"
      min="0"
      max={last}
      aria-label={words.steps}
      aria-valuetext={name}
      bind:value={() => step, (to) => ongo(to)}
    />
  </div>
  <div class="pz-tools pz-tools-main" role="group" aria-label={words.steps}>
    <Tool icon={ChevronFirst} label={words.start} enabled={step > 0} onclick={() => ongo(0)} />
    <Tool icon={ChevronLeft} label={words.back} enabled={step > 0} onclick={back} />
    <Tool icon={ChevronRight} label={words.next} enabled={step < last} onclick={next} />
    <Tool icon={ChevronLast} label={words.solution} enabled={step < last} onclick={() => ongo(last)} />
  </div>
</div>

<style>
  /* The slider stands beside the buttons where there is room. */
  .stepper {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1) var(--pz-2);
  }

  .pz-slider {
    --pz-target: 32px;
    flex: 1 1 9rem;
  }

  .pz-tools {
    flex: 1 1 17rem;
  }
</style>
