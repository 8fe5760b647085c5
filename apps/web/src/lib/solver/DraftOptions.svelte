<!-- @component What is seldom needed while a puzzle is entered: Takuzu's symbols and rules, and the keys. -->
<script lang="ts">
  import { Switch, type Messages } from '@puzzles/board/unstable';
  import type { Settings } from '@puzzles/play';
  import { progress } from '$lib/site/player';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { Editor } from './editor.svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    editor: Editor;
    symbols: Settings['symbols'];
    messages: Messages;
    words: SolverMessages;
  }

  let { editor, symbols, messages, words }: Props = $props();

  const { distinctLines, extraDisc, withSign } = $derived(editor.input);
</script>

{#if distinctLines}
  <div>
    <SymbolsSelect
      {messages}
      value={symbols}
      onchange={(chosen) => progress.changeSettings({ symbols: chosen })}
    />
    <Switch
      label={words.distinctLines}
      on={distinctLines.on}
      onchange={() => editor.change(distinctLines.toggled)}
    />
    {#if extraDisc}
      <Switch
        label={words.extraDisc[symbols]}
        on={extraDisc.on}
        onchange={() => editor.change(extraDisc.toggled)}
      />
    {/if}
  </div>
{/if}
<p class="muted">{words.help[editor.draft.game].keys}</p>
{#if withSign}<p class="muted">{words.signs.keys}</p>{/if}

<style>
  /* The list is as wide as its longest choice, and the switch goes under it where both do not fit. */
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1) var(--pz-4);
    align-items: end;
  }

  p {
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
