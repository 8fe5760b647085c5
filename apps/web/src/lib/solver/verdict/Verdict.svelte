<!-- @component The verdict on a puzzle, and the way back to changing it. -->
<script lang="ts">
  import { Icon, StarRating } from '@puzzles/board/unstable';
  import { explainAnalysis } from '@puzzles/hints/lazy';
  import { Pencil } from 'lucide';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';

  interface Props {
    model: SolverModel;
    texts: SolverTexts;
    onedit: () => void;
    /** For keys that are pressed while the heading has the focus. */
    onkeydown: (event: KeyboardEvent) => void;
  }

  let { model, texts, onedit, onkeydown }: Props = $props();

  let heading: HTMLElement;
  const { messages, wording } = $derived(texts.language);
  const { solved, improper } = $derived(model.solver);
  const { draft } = $derived(model.editor);

  export function focus(): void {
    heading.focus({ preventScroll: true });
  }
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are only passed on to the board) -->
  <h2 tabindex="-1" {onkeydown} bind:this={heading}>
    {improper ? explainAnalysis(draft, improper, wording).title : texts.words.oneSolution}
    {#if solved}
      {const level = $derived(messages.levels[solved.level ?? 'master'])}
      <span>
        {`${messages.games[draft.game]} ${draft.width}×${draft.height} · ${level}`}
        <StarRating stars={solved.stars} {messages} />
      </span>
    {/if}
  </h2>
  <button type="button" class="pz-button" onclick={onedit}><Icon icon={Pencil} />{texts.words.edit}</button>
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
    padding-left: var(--pz-2);
    outline: none;
    font-size: 1.0625rem;
  }

  span {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-2);
    color: var(--pz-muted);
    font-size: 0.8125rem;
    font-weight: 400;
    letter-spacing: 0;
  }

  button {
    flex: none;
    padding-inline: var(--pz-3);
  }

  @media (min-width: 800px) and (min-height: 500px) {
    h2 {
      padding: 0;
      font-size: 1.25rem;
    }
  }
</style>
