<!-- @component The choices for the whole book. -->
<script lang="ts">
  import { Select, Switch } from '@puzzles/board/unstable';
  import { LOCALES } from '@puzzles/grid';
  import { LANGUAGES } from '$lib/site/languages';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { BookForm } from './book-form.svelte';
  import { GAME_CHOICES } from '../forms/choices';
  import Fold from '../forms/Fold.svelte';
  import type { Wording } from './messages';
  import type { Refusal } from './refusal';
  import { refusalText } from './refusal-text';
  import TextField from '../forms/TextField.svelte';
  import { trimName, TRIMS, USUAL_TRIM } from './trims';

  let { form, refusal, wording }: { form: BookForm; refusal: Refusal | null; wording: Wording } = $props();

  const OTHER = 'other';
  const LINES = { subtitle: 1, author: undefined, imprint: 3 };
  const { messages, words, book } = $derived(wording);
  const { settings } = $derived(form);
  const trim = $derived(settings.trim ?? USUAL_TRIM);
  // What was typed as one's own trim. Its field stays while it holds that, even if the list has the same.
  let typedTrim: string | null = $state(null);
  const isOwnTrim = $derived(trim === typedTrim || !TRIMS.includes(trim));

  // The form does not know which games a chapter of one's own puzzles holds.
  const hasSymbols = $derived(
    form.file.chapters.some((chapter) => !('game' in chapter) || GAME_CHOICES[chapter.game].hasSymbols),
  );
  const hasOtherOptions = $derived.by(() => {
    const { imprint, symbols = 'shapes', stars = true, puzzleNumbers } = settings;
    return Boolean(
      imprint ||
      form.locale !== wording.locale ||
      (hasSymbols && symbols !== 'shapes') ||
      !stars ||
      puzzleNumbers,
    );
  });

  const refusalAt = (place: string): string =>
    refusal?.place === place ? refusalText(refusal, wording) : '';

  function chooseTrim(chosen: string): void {
    typedTrim = chosen === OTHER ? trim : null;
    if (chosen !== OTHER) form.set({ trim: chosen });
  }
</script>

{#snippet optionalText(name: 'subtitle' | 'author' | 'imprint', placeholder?: string)}
  <TextField
    label={book[name]}
    value={settings[name]}
    {placeholder}
    lines={LINES[name]}
    refusal={refusalAt(name)}
    oninput={(text) => form.set({ [name]: text || undefined })}
  />
{/snippet}

<div class="fields">
  <TextField
    label={words.packTitle}
    value={settings.title}
    lines={1}
    refusal={refusalAt('title')}
    oninput={(title) => form.set({ title })}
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
    onchange={(largePrint) => form.set({ largePrint })}
  />
  {#if isOwnTrim}
    <TextField
      label={book.ownTrim}
      value={trim}
      refusal={refusalAt('trim')}
      oninput={(text) => form.set({ trim: (typedTrim = text) })}
    />
  {/if}
  <Fold label={book.more} needed={hasOtherOptions}>
    {@render optionalText('imprint', book.imprintExample)}
    <div class="pair">
      <Select
        labelled
        label={book.language}
        value={form.locale}
        options={LOCALES.map((locale) => [locale, LANGUAGES[locale].name])}
        onchange={(locale) => form.setLocale(locale)}
      />
      {#if hasSymbols}<SymbolsSelect
          {messages}
          value={settings.symbols ?? 'shapes'}
          onchange={(symbols) => form.set({ symbols })}
        />{/if}
    </div>
    <div class="wide switches">
      <Switch label={book.stars} on={settings.stars ?? true} onchange={(stars) => form.set({ stars })} />
      <Switch
        label={words.puzzleNumbers}
        on={settings.puzzleNumbers ?? false}
        onchange={(puzzleNumbers) => form.set({ puzzleNumbers })}
      />
    </div>
  </Fold>
</div>

<style>
  .switches {
    display: grid;
  }
</style>
