<!-- @component Goes forwards and backwards through the explained solution, and through the parts of a long step. -->
<script lang="ts">
  import { ChevronLast, ChevronLeft, ChevronRight, ChevronsDown } from 'lucide';
  import Tool from '$lib/site/Tool.svelte';
  import type { SolverTexts } from '../messages';
  import type { SolverState } from '../solver-state.svelte';
  import type { StepText } from './step-text';

  interface Props {
    solver: SolverState;
    /** The step that shows the solution. */
    last: number;
    reason: StepText;
    texts: SolverTexts;
    /** Shows the actions that a phone has below its screen. */
    onmore: () => void;
  }

  let { solver, last, reason, texts, onmore }: Props = $props();

  /** These have their own use for the arrow keys. */
  const TAKES_ARROWS = 'input, select, dialog, [role=grid]';

  const { words, language } = $derived(texts);
  const { step } = $derived(solver);
  const { reading } = $derived(reason);

  function back(): void {
    if (reading && reading.at > 0) solver.goTo(step, reading.at - 1);
    else solver.goTo(step - 1, Infinity);
  }

  function next(): void {
    if (reading && !reading.isLast) solver.goTo(step, reading.at + 1);
    else solver.goTo(step + 1);
  }

  function stepByArrow({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
    if (altKey || ctrlKey || metaKey || shiftKey) return;
    if (target instanceof Element && target.closest(TAKES_ARROWS)) return;
    if (key === 'ArrowLeft' && step > 0) back();
    else if (key === 'ArrowRight' && step < last) next();
  }
</script>

<svelte:window onkeydown={stepByArrow} />

<div class="stepper">
  <div class="pz-slider">
    <input
      type="range"
      min="0"
      max={last}
      aria-label={words.steps}
      aria-valuetext={reason.place || reason.title}
      bind:value={() => step, (to) => solver.goTo(to)}
    />
  </div>
  <div class="pz-tools pz-tools-main" role="group" aria-label={words.steps}>
    <Tool icon={ChevronLeft} label={words.back} enabled={step > 0} onclick={back} />
    <span class="next">
      <Tool icon={ChevronRight} label={words.next} enabled={step < last} onclick={next} />
    </span>
    <Tool icon={ChevronLast} label={words.solution} enabled={step < last} onclick={() => solver.goTo(last)} />
    <span class="more">
      <Tool icon={ChevronsDown} label={language.messages.tools.more} onclick={onmore} />
    </span>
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

  span {
    display: contents;
  }

  .pz-tools .next :global(button.pz-tool) {
    border-color: var(--pz-accent);
    background: var(--pz-accent);
    color: var(--pz-surface);
    font-weight: 600;
  }

  /* On a desktop the actions are in sight. */
  @media (orientation: landscape) and (min-width: 800px) and (min-height: 500px) {
    .more {
      display: none;
    }
  }
</style>
