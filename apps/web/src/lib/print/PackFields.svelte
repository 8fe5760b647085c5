<!-- @component The choices of a pack. -->
<script lang="ts">
  import { Select, Switch, type Messages } from '@puzzles/board/unstable';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import { GAME_CHOICES, PER_PAGE, type Choices } from './choices';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import PuzzleFields from './PuzzleFields.svelte';
  import { MAX_PACK_SIZE, MAX_TITLE_LENGTH } from './stored-order';
  import { unprintableMessage } from './unprintable';
  import VariantFields from './VariantFields.svelte';

  interface Props {
    form: PackForm;
    /** The first character of the title that cannot be printed. */
    unprintable: string | null;
    /** What the visitor should know about these puzzles before printing them. */
    warning: string;
    messages: Messages;
    words: PrintMessages;
  }

  let { form, unprintable, warning, messages, words }: Props = $props();

  const id = $props.id();
  let titleField: HTMLInputElement;

  export function focusTitle(): void {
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
    options={Array.from({ length: MAX_PACK_SIZE }, (_, index) => [index + 1, String(index + 1)])}
    onchange={(count) => (form.count = count)}
  />
  <Select
    labelled
    label={words.perPage}
    value={form.perPage}
    options={PER_PAGE.map((count) => [count, String(count)])}
    onchange={(perPage) => (form.perPage = perPage)}
  />
</div>
<p class="warning" role="status">{warning}</p>
<div class="fields">
  {#if GAME_CHOICES[form.game].hasSymbols}
    <div class="whole">
      <SymbolsSelect {messages} value={form.symbols} onchange={(symbols) => (form.symbols = symbols)} />
    </div>
  {/if}
  <VariantFields choices={form} {messages} {words} onchange={change} />
  <div class="title">
    <label class="field">
      <span class="pz-label">{words.packTitle}</span>
      <input
        type="text"
        maxlength={MAX_TITLE_LENGTH}
        autocomplete="off"
        placeholder={form.hasSigns ? words.withSigns : messages.games[form.game]}
        aria-invalid={unprintable !== null}
        aria-describedby={id}
        bind:value={form.title}
        bind:this={titleField}
      />
    </label>
    <p {id} class="refusal" role="status">
      {unprintable === null ? '' : unprintableMessage(unprintable, words)}
    </p>
  </div>
  <div class="whole paper">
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
  </div>
</div>
<div class="switches">
  <Switch label={words.solutions} on={form.solutions} onchange={(on) => (form.solutions = on)} />
  <Switch label={words.qrCodes} on={form.qrCodes} onchange={(on) => (form.qrCodes = on)} />
  <Switch label={words.puzzleNumbers} on={form.puzzleNumbers} onchange={(on) => (form.puzzleNumbers = on)} />
</div>

<style>
  .title,
  .whole {
    grid-column: 1 / -1;
  }

  .paper {
    align-self: start;
  }

  /* With three columns, the button that downloads is on a laptop's first screen. */
  @media (min-width: 1100px) {
    .fields {
      --columns: 3;
    }

    .title {
      grid-column: 1 / 3;
    }

    .whole {
      grid-column: auto;
    }
  }

  .warning {
    margin: var(--pz-3) 0;
    padding: var(--pz-2) var(--pz-3);
    border-radius: var(--pz-radius);
    background: var(--pz-tint);
    font-size: 0.875rem;
  }

  .warning:empty {
    margin-bottom: 0;
    padding: 0;
  }

  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    column-gap: var(--pz-3);
    margin-top: var(--pz-2);
  }
</style>
