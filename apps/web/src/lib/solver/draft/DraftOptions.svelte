<!-- @component What is seldom needed while a puzzle is entered: symbols, rules, the generator and the keys. -->
<script lang="ts">
  import { Icon, Switch } from '@puzzles/board/unstable';
  import { Dices } from 'lucide';
  import Fold from '$lib/forms/Fold.svelte';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';

  interface Props {
    model: SolverModel;
    texts: SolverTexts;
    /** Brings the board into sight, with the keyboard's focus. */
    toBoard: () => void;
  }

  let { model, texts, toBoard }: Props = $props();

  const { editor, symbols } = $derived(model);
  const { words, language } = $derived(texts);
  const { distinctLines, extraDisc, signs, layout } = $derived(editor.input);
  const offersSymbolsUnderBoard = $derived(model.scanner.matching !== null && model.scanner.unchecked === 0);

  function showGenerator(): void {
    model.maker.show(true);
    toBoard();
  }
</script>

<!-- A sign changes the rule about equal lines, so its switch is then in sight. -->
<Fold label={words.options} needed={signs.length > 0}>
  <div>
    {#if distinctLines}
      {#if !offersSymbolsUnderBoard}<SymbolsSelect
          messages={language.messages}
          value={symbols}
          onchange={(chosen) => model.chooseSymbols(chosen)}
        />{/if}
      <Switch
        label={words.distinctLines}
        on={distinctLines.on}
        onchange={() => editor.change(distinctLines.toggled)}
      />
    {/if}
    {#if extraDisc}
      <Switch
        label={words.extraDisc[symbols]}
        on={extraDisc.on}
        onchange={() => editor.change(extraDisc.toggled)}
      />
    {/if}
    {#if layout && !editor.makingGivens}
      <button type="button" class="pz-button" onclick={showGenerator}>
        <Icon icon={Dices} />{words.givens.tool}
      </button>
    {/if}
    <p class="muted">{words.help[editor.draft.game].keys}</p>
    {#if editor.enteringSigns}<p class="muted">{words.signs.keys}</p>{/if}
  </div>
</Fold>

<style>
  /* The list is as wide as its longest choice, and the switch goes under it where both do not fit. */
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-2) var(--pz-4);
    align-items: end;
  }

  p {
    width: 100%;
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
