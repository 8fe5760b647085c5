<!-- @component What keeps the draft from being a proper puzzle, and the way on. -->
<script lang="ts">
  import { cellName } from '@puzzles/grid';
  import type { Draft } from './draft';
  import type { SolverMessages } from './messages';
  import type { Flaw } from './verdict';

  interface Props {
    flaw: Flaw;
    draft: Draft;
    words: SolverMessages;
    onswap: () => void;
    /** Asks for the draft to be solved under the other rule about equal lines. */
    onrule: () => void;
  }

  let { flaw, draft, words, onswap, onrule }: Props = $props();

  const MOST_NAMED = 8;

  function named(cells: readonly number[]): string[] {
    const names = cells.map((cell) => cellName(cell, draft.width));
    const hidden = names.length - MOST_NAMED;
    return hidden > 1 ? [...names.slice(0, MOST_NAMED), words.moreCells(hidden)] : names;
  }

  const rule = $derived(
    words.otherRule[draft.game === 'takuzu' && draft.distinctLines ? 'repeat' : 'differ'],
  );
</script>

<section class={['pz-card', { broken: flaw.kind === 'none' }]}>
  <h2>{words.verdicts[flaw.kind]}</h2>
  {#if flaw.kind === 'none'}
    {const { breach, suspects } = $derived(flaw)}
    <p>
      {#if breach?.deduced}{words.deduced}{/if}
      {breach ? words.breaches[breach.reason](breach.names, breach.digit ?? 0) : words.bySearch}
    </p>
    {#if suspects.length > 0}
      <p>{words.suspects(named(suspects))}</p>
    {:else if !flaw.otherRule}
      <p>{words.compare[draft.game]}</p>
    {/if}
  {:else if flaw.kind === 'several'}
    <p>{words.differ(named(flaw.cells))}</p>
    <button type="button" class="pz-button" onclick={onswap}>{words.showOther}</button>
  {:else}
    <p>{words[flaw.kind]}</p>
  {/if}
  {#if 'otherRule' in flaw && flaw.otherRule}
    <p>{rule.text}</p>
    <button type="button" class="pz-button" onclick={onrule}>{rule.action}</button>
  {/if}
</section>

<style>
  section {
    margin: var(--pz-2) 0 0;
    padding-top: var(--pz-3);
  }

  .broken {
    border-color: var(--pz-error);
  }

  h2 {
    margin: 0;
    font-size: 1.125rem;
  }

  p {
    margin: var(--pz-2) 0 0;
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  button {
    margin-top: var(--pz-2);
  }
</style>
