<!-- @component The choices that most publishers leave alone, in a fold. -->
<script lang="ts">
  import { Select, Switch, type BasicLanguage } from '@puzzles/board/unstable';
  import { LOCALES } from '@puzzles/grid';
  import { LANGUAGES } from '$lib/site/languages';
  import type { SiteMessages } from '$lib/site/messages';
  import { GAME_CHOICES, needsRepeatedLines } from '../forms/choices';
  import Fold from '../forms/Fold.svelte';
  import { labelOptions } from '../forms/options';
  import TextField from '../forms/TextField.svelte';
  import VariantFields from '../forms/VariantFields.svelte';
  import { hasOtherOptions, takesOptions, type EmbedChoices } from './choices';
  import type { EmbedMessages } from './messages';

  interface Props {
    choices: EmbedChoices;
    /** The link under a shared result, with any spaces around it. */
    typedLink: string | undefined;
    linkRefusal: string;
    language: BasicLanguage;
    site: SiteMessages;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, typedLink, linkRefusal, language, site, embed, onchange }: Props = $props();

  const { messages } = $derived(language);
  const { game, width, height, signs } = $derived(choices);
  const { hasDistinctLines, hasSymbols } = $derived(GAME_CHOICES[game]);

  /** A new storage key, so that boards from different snippets do not share their saved games. */
  const newStorageKey = (): string => `puzzle-${Math.random().toString(36).slice(2, 6)}`;
</script>

<Fold label={embed.moreOptions} needed={hasOtherOptions(choices, language.locale)}>
  {#if takesOptions(choices.source)}
    <VariantFields
      choices={{ ...choices, symmetry: choices.symmetry || null }}
      {messages}
      words={embed}
      onchange={({ symmetry, ...rest }) =>
        onchange(symmetry === undefined ? rest : { symmetry: symmetry ?? '' })}
    />
    {#if hasDistinctLines && !signs && !needsRepeatedLines({ game, shape: [width, height], signs })}
      <div class="wide">
        <Switch
          label={embed.distinctLines}
          on={!choices.repeatLines}
          onchange={(on) => onchange({ repeatLines: !on })}
        />
      </div>
    {/if}
  {/if}
  <div class="pair">
    <Select
      labelled
      label={site.theme}
      value={choices.theme}
      options={labelOptions(site.themes)}
      onchange={(theme) => onchange({ theme })}
    />
    <Select
      labelled
      label={site.language}
      value={choices.locale}
      options={LOCALES.map((tag) => [tag, LANGUAGES[tag].name])}
      onchange={(locale) => onchange({ locale })}
    />
    <Select
      labelled
      label={embed.controls}
      value={choices.controls}
      options={labelOptions(embed.controlSets)}
      onchange={(controls) => onchange({ controls })}
    />
    {#if hasSymbols}
      <Select
        labelled
        label={messages.settings.symbols}
        value={choices.symbols}
        options={labelOptions({ '': embed.readersSymbols, ...messages.settings.symbolSets })}
        onchange={(symbols) => onchange({ symbols })}
      />
    {/if}
  </div>
  <TextField
    verbatim
    type="url"
    label={embed.shareUrl}
    value={typedLink}
    note={embed.shareUrlHelp}
    refusal={linkRefusal}
    oninput={(shareUrl) => onchange({ shareUrl })}
  />
  <div class="wide">
    <Switch
      label={embed.remember}
      on={choices.storageKey !== null}
      onchange={(on) => onchange({ storageKey: on ? newStorageKey() : null })}
    />
    {#if choices.storageKey !== null}<p class="help">{embed.rememberHelp}</p>{/if}
  </div>
</Fold>
