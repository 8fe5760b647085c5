<!-- @component The choices of a pack. -->
<script lang="ts">
  import { Select, Switch, type Messages } from '@puzzles/board/unstable';
  import { GAME_NAMES } from '@puzzles/games';
  import { choicesOf } from '@puzzles/play';
  import { DIFFICULTIES, harderThan, type Difficulty } from './difficulty';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import { MAX_PACK_SIZE, MAX_TITLE_LENGTH, PER_PAGE } from './stored-order';
  import SuguruField from './SuguruField.svelte';
  import TakuzuField from './TakuzuField.svelte';

  interface Props {
    form: PackForm;
    /** The first character of the title that cannot be printed. */
    unprintable: string | null;
    messages: Messages;
    words: PrintMessages;
  }

  let { form, unprintable, messages, words }: Props = $props();

  const NO_RISE = 'none' as const;
  const GAME_FIELDS = { takuzu: TakuzuField, suguru: SuguruField };
  const GameField = $derived(GAME_FIELDS[form.game]);
  const id = $props.id();
  let titleField: HTMLInputElement;

  export function focusTitle(): void {
    titleField.focus();
  }

  function choice(difficulty: Difficulty): readonly [Difficulty, string] {
    return [
      difficulty,
      typeof difficulty === 'number' ? words.stars(difficulty) : messages.levels[difficulty],
    ];
  }

  /** The message gives the code point too, since the character may be invisible. */
  function unprintableMessage(character: string): string {
    const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return words.unprintable(character, `U+${codePoint}`);
  }
</script>

<div class="fields">
  <Select
    labelled
    label={words.game}
    value={form.game}
    options={GAME_NAMES.map((game) => [game, messages.games[game]])}
    onchange={(game) => form.chooseGame(game)}
  />
  <Select
    labelled
    label={messages.size}
    value={form.size}
    options={choicesOf(form.game).sizes.map((size) => [size, `${size}×${size}`])}
    onchange={(size) => (form.size = size)}
  />
  <Select
    labelled
    label={messages.level}
    value={form.level}
    options={DIFFICULTIES.map(choice)}
    onchange={(level) => form.chooseLevel(level)}
  />
  <Select
    labelled
    label={words.risesTo}
    value={form.risesTo ?? NO_RISE}
    options={[[NO_RISE, words.noRise] as const, ...harderThan(form.level).map(choice)]}
    onchange={(last) => (form.risesTo = last === NO_RISE ? null : last)}
  />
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
  <div class="wide"><GameField {form} {messages} /></div>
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
<p {id} role="status">{unprintable === null ? '' : unprintableMessage(unprintable)}</p>
<div class="switches">
  <Switch label={words.solutions} on={form.solutions} onchange={(on) => (form.solutions = on)} />
  <Switch label={words.qrCodes} on={form.qrCodes} onchange={(on) => (form.qrCodes = on)} />
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--pz-3);
    align-items: end;
  }

  /* Half a phone's width would cut these off in the longer languages. */
  .wide {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    column-gap: var(--pz-3);
    align-items: end;
  }

  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    column-gap: var(--pz-3);
  }

  .field input {
    height: var(--pz-target);
    text-overflow: ellipsis;
  }

  .field [aria-invalid='true'] {
    border: 2px solid var(--pz-error);
  }

  p {
    margin: var(--pz-2) 0;
    color: var(--pz-error);
    font-size: 0.875rem;
  }
</style>
