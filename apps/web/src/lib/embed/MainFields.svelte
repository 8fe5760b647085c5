<!-- @component Which puzzle the board shows. -->
<script lang="ts">
  import { Select, type BasicLanguage } from '@puzzles/board/unstable';
  import { decode, type GameName } from '@puzzles/games';
  import { needsRepeatedLines, shapeAfterGameChange, shapeName, type Shape } from '../forms/choices';
  import GameSelect from '../forms/GameSelect.svelte';
  import { labelOptions } from '../forms/options';
  import SizeFields from '../forms/SizeFields.svelte';
  import TextField from '../forms/TextField.svelte';
  import { isLongName, takesOptions, type EmbedChoices } from './choices';
  import CodeField from './CodeField.svelte';
  import LevelFields from './LevelFields.svelte';
  import type { EmbedMessages } from './messages';

  interface Props {
    choices: EmbedChoices;
    /** The series' name with any spaces around it. */
    typedName: string | undefined;
    /** Why the difficulty chosen might give readers no puzzle. */
    warning: string;
    language: BasicLanguage;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, typedName, warning, language, embed, onchange }: Props = $props();

  const { messages } = $derived(language);
  const { game, source, code } = $derived(choices);
  const shape: Shape = $derived([choices.width, choices.height]);
  /** Until something is pasted, the field shows the stored code. */
  let pasted: string | null = $state(null);

  function withGame(chosen: GameName): Partial<EmbedChoices> {
    const [width, height] = shapeAfterGameChange(shape, game, chosen);
    return { game: chosen, width, height };
  }

  const withCode = (chosen: string | null): Partial<EmbedChoices> => ({
    code: chosen,
    ...(chosen && withGame(decode(chosen).game)),
  });
</script>

<div class="fields">
  <div class="pair">
    <Select
      labelled
      label={embed.source}
      value={source}
      options={labelOptions(embed.sources)}
      onchange={(chosen) => onchange({ source: chosen, ...(chosen === 'code' && withCode(code)) })}
    />
    {#if source !== 'code'}
      <GameSelect {game} {messages} words={embed} onchange={(chosen) => onchange(withGame(chosen))} />
    {/if}
  </div>
  {#if source === 'code'}
    <CodeField
      text={pasted ?? code ?? ''}
      {messages}
      {embed}
      oninput={(text) => (pasted = text)}
      oncode={(chosen) => onchange(withCode(chosen))}
    />
  {:else if source === 'series'}
    <TextField
      verbatim
      label={embed.series}
      value={typedName}
      note={embed.seriesHelp}
      refusal={isLongName(choices.series) ? embed.longSeries : ''}
      oninput={(series) => onchange({ series })}
    />
  {/if}
  {#if takesOptions(source)}
    <!-- A series has levels with long names. -->
    <div class={source === 'series' ? 'pair' : 'wide fields'}>
      <SizeFields
        {game}
        {shape}
        {messages}
        words={embed}
        onchange={([width, height]) => onchange({ width, height })}
      />
      <LevelFields {choices} {language} {embed} {onchange} />
    </div>
    {#if needsRepeatedLines({ game, shape, signs: choices.signs })}
      <p class="wide help" role="status">{embed.linesMustRepeat(shapeName(shape))}</p>
    {/if}
    {#if warning}<p class="wide refusal">{warning}</p>{/if}
  {/if}
</div>
