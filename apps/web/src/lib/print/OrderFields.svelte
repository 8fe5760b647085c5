<!-- @component The choices of a pack. -->
<script lang="ts">
  import { Select, Switch, type Messages } from '@puzzles/board/unstable';
  import { LEVELS } from '@puzzles/grid';
  import { GAME_NAMES } from '@puzzles/grid/internal';
  import { choicesOf } from '@puzzles/play';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { PrintMessages } from './messages';
  import type { Order } from './order.svelte';
  import { MOST_PUZZLES } from './recipe';

  interface Props {
    order: Order;
    /** The first character of the title that cannot be printed. */
    unprintable: string | null;
    messages: Messages;
    words: PrintMessages;
  }

  let { order, unprintable, messages, words }: Props = $props();

  const id = $props.id();
  let titleField: HTMLInputElement;

  export function focusTitle(): void {
    titleField.focus();
  }

  /** With its code point, since the culprit may be one that does not show. */
  function named(character: string): string {
    const codePoint = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return words.unprintable(character, `U+${codePoint}`);
  }
</script>

<div class="fields">
  <Select
    labelled
    label={words.game}
    value={order.game}
    options={GAME_NAMES.map((game) => [game, messages.games[game]])}
    onchange={(game) => order.chooseGame(game)}
  />
  <Select
    labelled
    label={messages.size}
    value={order.size}
    options={choicesOf(order.game).sizes.map((size) => [size, `${size}×${size}`])}
    onchange={(size) => (order.size = size)}
  />
  <Select
    labelled
    label={messages.level}
    value={order.level}
    options={LEVELS.map((level) => [level, messages.levels[level]])}
    onchange={(level) => (order.level = level)}
  />
  {#if order.game === 'takuzu'}
    <SymbolsSelect {messages} value={order.symbols} onchange={(symbols) => (order.symbols = symbols)} />
  {:else}
    <Switch
      label={messages.settings.largerRegions}
      on={order.largerRegions}
      onchange={(on) => (order.largerRegions = on)}
    />
  {/if}
  <Select
    labelled
    label={words.count}
    value={order.count}
    options={Array.from({ length: MOST_PUZZLES }, (_, index) => [index + 1, String(index + 1)])}
    onchange={(count) => (order.count = count)}
  />
  <Select
    labelled
    label={words.perPage}
    value={order.perPage}
    options={([1, 2, 4, 6] as const).map((count) => [count, String(count)])}
    onchange={(perPage) => (order.perPage = perPage)}
  />
  <label class="field">
    <span class="pz-label">{words.packTitle}</span>
    <input
      type="text"
      maxlength="100"
      autocomplete="off"
      placeholder={messages.games[order.game]}
      aria-invalid={unprintable !== null}
      aria-describedby={id}
      bind:value={order.title}
      bind:this={titleField}
    />
  </label>
  <Select
    labelled
    label={words.paper}
    value={order.paper}
    options={[
      ['a4', 'A4'],
      ['letter', words.letter],
    ] as const}
    onchange={(paper) => (order.paper = paper)}
  />
</div>
<p {id} role="status">{unprintable === null ? '' : named(unprintable)}</p>
<div class="switches">
  <Switch label={words.solutions} on={order.solutions} onchange={(on) => (order.solutions = on)} />
  <Switch label={words.qrCodes} on={order.qrCodes} onchange={(on) => (order.qrCodes = on)} />
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--pz-3);
    align-items: end;
  }

  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    column-gap: var(--pz-3);
  }

  .field input {
    height: var(--pz-target);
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
