<!-- @component The choices for the whole book. -->
<script lang="ts">
  import { Select, Switch } from '@puzzles/board/unstable';
  import { LOCALES, matchLocale } from '@puzzles/grid';
  import { LANGUAGES } from '$lib/site/languages';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { BookOrder } from './book-order.svelte';
  import Fold from './Fold.svelte';
  import type { Wording } from './messages';
  import type { Refusal } from './refusal';
  import { refusalText } from './refusal-text';
  import TextField from './TextField.svelte';
  import { trimName, TRIMS, USUAL_TRIM } from './trims';

  let { order, refusal, wording }: { order: BookOrder; refusal: Refusal | null; wording: Wording } = $props();

  const OTHER = 'other';
  const LINES = { subtitle: 1, author: undefined, imprint: 3 };
  const { messages, words, book } = $derived(wording);
  const { settings } = $derived(order);
  const trim = $derived(settings.trim ?? USUAL_TRIM);
  // What was typed as one's own trim. Its field stays while it holds that, even if the list has the same.
  let typedTrim: string | null = $state(null);
  const isOwnTrim = $derived(trim === typedTrim || !TRIMS.includes(trim));

  const refusalAt = (place: string): string =>
    refusal?.place === place ? refusalText(refusal, wording) : '';

  function chooseTrim(chosen: string): void {
    typedTrim = chosen === OTHER ? trim : null;
    if (chosen !== OTHER) order.set({ trim: chosen });
  }
</script>

{#snippet optionalText(name: 'subtitle' | 'author' | 'imprint', placeholder?: string)}
  <TextField
    label={book[name]}
    value={settings[name]}
    {placeholder}
    lines={LINES[name]}
    refusal={refusalAt(name)}
    oninput={(text) => order.set({ [name]: text || undefined })}
  />
{/snippet}

<div class="fields">
  <TextField
    label={words.packTitle}
    value={settings.title}
    lines={1}
    refusal={refusalAt('title')}
    oninput={(title) => order.set({ title })}
  />
  {@render optionalText('subtitle')}
  {@render optionalText('author')}
  <Select
    labelled
    label={book.trim}
    value={isOwnTrim ? OTHER : trim}
    options={[...TRIMS.map((each) => [each, trimName(each, wording)] as const), [OTHER, words.other]]}
    onchange={chooseTrim}
  />
  <Switch
    label={book.largePrint}
    on={settings.largePrint ?? false}
    onchange={(largePrint) => order.set({ largePrint })}
  />
  {#if isOwnTrim}
    <TextField
      label={book.ownTrim}
      value={trim}
      refusal={refusalAt('trim')}
      oninput={(text) => order.set({ trim: (typedTrim = text) })}
    />
  {/if}
  <Fold label={book.more} needed={refusal?.place === 'imprint'}>
    {@render optionalText('imprint', book.imprintExample)}
    <div class="wide pair">
      <Select
        labelled
        label={book.language}
        value={matchLocale(settings.locale ?? 'en')}
        options={LOCALES.map((locale) => [locale, LANGUAGES[locale].name])}
        onchange={(locale) => order.set({ locale })}
      />
      <SymbolsSelect
        {messages}
        value={settings.symbols ?? 'shapes'}
        onchange={(symbols) => order.set({ symbols })}
      />
    </div>
    <div class="wide switches">
      <Switch label={book.stars} on={settings.stars ?? true} onchange={(stars) => order.set({ stars })} />
      <Switch
        label={words.puzzleNumbers}
        on={settings.puzzleNumbers ?? false}
        onchange={(puzzleNumbers) => order.set({ puzzleNumbers })}
      />
    </div>
  </Fold>
</div>

<style>
  /* Half a phone's width would cut these off in the longer languages. */
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5rem, 1fr));
    gap: var(--pz-3);
  }

  .switches {
    display: grid;
  }
</style>
