<!-- @component The choices of a pack: the four that everyone makes, and the rest in a fold. -->
<script lang="ts">
  import { Select, Switch, type Messages } from '@puzzles/board/unstable';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import { GAME_CHOICES, type Choices } from '../forms/choices';
  import Fold from '../forms/Fold.svelte';
  import { numberOptions } from '../forms/options';
  import TextField from '../forms/TextField.svelte';
  import VariantFields from '../forms/VariantFields.svelte';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import { MAX_PACK_SIZE, MAX_TITLE_LENGTH, PER_PAGE } from './pack-snapshot';
  import PuzzleFields from './PuzzleFields.svelte';
  import RiseSelect from './RiseSelect.svelte';
  import { unprintableMessage } from './unprintable';

  interface Props {
    form: PackForm;
    /** The first character of the title that cannot be printed. */
    unprintable: string | null;
    /** What the visitor should know about these puzzles before printing them. */
    warning: string;
    /** Whether fewer puzzles per page would mend that. */
    crowded: boolean;
    messages: Messages;
    words: PrintMessages;
  }

  let { form, unprintable, warning, crowded, messages, words }: Props = $props();

  let fold: Fold;
  let titleField: TextField;

  export function focusTitle(): void {
    fold.open();
    titleField.focus();
  }

  function change(choices: Partial<Choices>): void {
    Object.assign(form, choices);
  }
</script>

<div class="fields">
  <PuzzleFields choices={form} {messages} {words} onchange={change} />
  <Select
    labelled
    label={words.count}
    value={form.count}
    options={numberOptions(1, MAX_PACK_SIZE)}
    onchange={(count) => (form.count = count)}
  />
</div>
<p class="warning" role="status">{warning}</p>
<Fold label={words.moreOptions} needed={form.hasOtherOptions || crowded} bind:this={fold}>
  <RiseSelect choices={form} {messages} {words} onchange={change} />
  <Select
    labelled
    label={words.perPage}
    value={form.perPage}
    options={PER_PAGE.map((count) => [count, String(count)])}
    onchange={(perPage) => (form.perPage = perPage)}
  />
  <VariantFields choices={form} {messages} {words} onchange={change} />
  <TextField
    label={words.packTitle}
    value={form.title}
    maxlength={MAX_TITLE_LENGTH}
    placeholder={form.hasSigns ? words.withSigns : messages.games[form.game]}
    refusal={unprintable === null ? '' : unprintableMessage(unprintable, words)}
    oninput={(title) => (form.title = title)}
    bind:this={titleField}
  />
  <div class="pair">
    <Select
      labelled
      label={words.paper}
      value={form.paper}
      options={[
        ['a4', 'A4'],
        ['letter', words.letter],
      ] as const}
      onchange={(paper) => (form.paper = paper)}
    />
    {#if GAME_CHOICES[form.game].hasSymbols}
      <SymbolsSelect {messages} value={form.symbols} onchange={(symbols) => (form.symbols = symbols)} />
    {/if}
  </div>
  <div class="wide switches">
    <Switch label={words.solutions} on={form.solutions} onchange={(on) => (form.solutions = on)} />
    <Switch label={words.qrCodes} on={form.qrCodes} onchange={(on) => (form.qrCodes = on)} />
    <Switch
      label={words.puzzleNumbers}
      on={form.puzzleNumbers}
      onchange={(on) => (form.puzzleNumbers = on)}
    />
  </div>
</Fold>

<style>
  .warning {
    margin: var(--pz-3) 0 var(--pz-1);
    padding: var(--pz-2) var(--pz-3);
    border-radius: var(--pz-radius);
    background: var(--pz-tint);
    font-size: 0.875rem;
  }

  .warning:empty {
    margin-top: 0;
    padding: 0;
  }

  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    column-gap: var(--pz-3);
  }
</style>
