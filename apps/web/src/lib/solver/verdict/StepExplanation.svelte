<!-- @component The reason for one step of the solution, with a link to its technique or to the other start. -->
<script lang="ts">
  import { PartText, Prose } from '@puzzles/board/unstable';
  import { guideSectionOf } from '$lib/site/guide-section';
  import { linkTo } from '$lib/site/links';
  import { ruleText } from '../draft/draft-text';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';
  import type { StepText } from './step-text';
  import type { Walkthrough } from './walkthrough';

  interface Props {
    model: SolverModel;
    solved: Walkthrough;
    reason: StepText;
    texts: SolverTexts;
  }

  let { model, solved, reason, texts }: Props = $props();

  const { language, words } = $derived(texts);
  const { draft, input } = $derived(model.editor);
  const { step } = $derived(model.solver);
  const rules = $derived(ruleText(input, words, model.symbols));
  const { title, text, place, reading } = $derived(reason);
  const clue = $derived(solved.steps[step - 1]?.clue);
  const section = $derived(clue?.technique && guideSectionOf(clue.technique, clue.signs));
</script>

<div aria-atomic="true">
  <div class="heading">
    <h3>
      {title}{#if reading}<span class="count">&ensp;{reading.at + 1}/{reading.parts.length}</span>{/if}
    </h3>
    <span>{place}</span>
  </div>
  <p>
    {#if reading}<PartText {reading} />{:else}<Prose {text} />{/if}
    {#if section && (!reading || reading.isLast)}<a href={linkTo(`${draft.game}/#${section}`)}>
        {language.messages.hint.howItWorks}
      </a>{/if}
    <!-- As a link, it leaves the player's position in the history, for Back. -->
    {#if step === 0 && solved.position}<a href="#p={solved.code}">{words.position.fromGivens}</a>{/if}
  </p>
  {#if step === 0 && rules}<p class="muted">{rules}</p>{/if}
</div>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-3);
    align-items: baseline;
    justify-content: space-between;
  }

  h3 {
    margin: 0;
    font: inherit;
    font-weight: 650;
    letter-spacing: 0;
  }

  span {
    color: var(--pz-muted);
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
  }

  .count {
    font-weight: 400;
  }

  p {
    margin: 0.15em 0 0;
  }

  a {
    white-space: nowrap;
  }
</style>
