<!-- @component Everything beside the board while a puzzle is entered. -->
<script lang="ts">
  import { Icon, Switch, type Messages } from '@puzzles/board/unstable';
  import type { Settings } from '@puzzles/play';
  import { ClipboardPaste } from 'lucide';
  import { progress } from '$lib/site/player';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { Editor } from './editor.svelte';
  import EntryTools from './EntryTools.svelte';
  import FlawCard from './FlawCard.svelte';
  import type { Inquiry } from './inquiry.svelte';
  import type { SolverMessages } from './messages';

  interface Props {
    editor: Editor;
    inquiry: Inquiry;
    symbols: Settings['symbols'];
    messages: Messages;
    words: SolverMessages;
    toBoard: () => void;
    onsolve: () => void;
    onpaste: () => void;
    onswap: () => void;
  }

  let { editor, inquiry, symbols, messages, words, toBoard, onsolve, onpaste, onswap }: Props = $props();

  const { draft } = $derived(editor);
  let answer: HTMLElement;

  function switchRule(): void {
    if (draft.game === 'takuzu') editor.change({ ...draft, distinctLines: !draft.distinctLines });
  }

  // On a phone the answer comes below the fold.
  $effect(() => {
    if (inquiry.flaw) answer.scrollIntoView({ block: 'nearest' });
  });
</script>

<EntryTools {editor} {messages} {words} {toBoard} />
<div>
  <div class="pair">
    <!-- One button for both, so that the keyboard's focus stays on it. A double click does not cancel. -->
    <button
      type="button"
      class={['pz-button', { 'pz-primary': !inquiry.busy }]}
      onclick={({ detail }) => (inquiry.busy ? detail < 2 && inquiry.cancel() : onsolve())}
    >
      {inquiry.busy ? words.cancel : words.solve}
    </button>
    <button type="button" class="pz-button" onclick={onpaste}>
      <Icon icon={ClipboardPaste} />{words.paste.open}
    </button>
  </div>
  <div aria-live="polite" bind:this={answer}>
    {#if inquiry.flaw}
      <FlawCard
        flaw={inquiry.flaw}
        {draft}
        {words}
        {onswap}
        onrule={() => {
          switchRule();
          onsolve();
        }}
      />
    {:else if inquiry.busy}
      <p class="note">{words.working}<progress aria-label={words.working}></progress></p>
    {:else if inquiry.mishap}
      <p class="note">{words.mishaps[inquiry.mishap]}</p>
    {/if}
  </div>
</div>
{#if draft.game === 'takuzu'}
  <div class="pair options">
    <SymbolsSelect
      {messages}
      value={symbols}
      onchange={(chosen) => progress.changeSettings({ symbols: chosen })}
    />
    <Switch label={words.distinctLines} on={draft.distinctLines} onchange={switchRule} />
  </div>
{/if}
<div class="help">
  <p>{words.help[draft.game].pointer}</p>
  <p>{words.help[draft.game].keys}</p>
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--pz-2);
  }

  .pair > button {
    padding-inline: var(--pz-2);
  }

  .options {
    align-items: end;
    margin-top: var(--pz-2);
  }

  .note {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    justify-content: space-between;
    margin: var(--pz-2) 0 0;
  }

  progress {
    min-width: 0;
    accent-color: var(--pz-accent);
  }

  .help p {
    margin: var(--pz-2) 0 0;
    color: var(--pz-muted);
    font-size: 0.875rem;
    line-height: 1.45;
  }
</style>
