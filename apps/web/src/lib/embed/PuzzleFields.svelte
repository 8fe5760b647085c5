<!-- @component What a puzzle is made with: its shape, its level or stars, and its kind. -->
<script lang="ts">
  import {
    formatDate,
    LEVEL_NAMES,
    Select,
    Switch,
    traitsOf,
    type BasicLanguage,
  } from '@puzzles/board/unstable';
  import { GENERATED_SIDES, type Stars } from '@puzzles/grid';
  import { linesCanDiffer } from '@puzzles/grid/internal';
  import { choicesOf } from '@puzzles/play';
  import type { EmbedMessages } from './messages';
  import type { EmbedChoices } from './snippet';
  import { WEEK } from './week-check';

  interface Props {
    choices: EmbedChoices;
    /** Why the difficulty chosen might give readers no puzzle. */
    warning: string | null;
    language: BasicLanguage;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, warning, language, embed, onchange }: Props = $props();

  const STARS: readonly Stars[] = [1, 2, 3, 4, 5, 6, 7];
  const NEWSPAPER_SHAPES = ['4×5', '5×9', '9×11', '4×11'];
  const { min, max } = GENERATED_SIDES;
  const SIDES = Array.from(
    { length: max - min + 1 },
    (_, index) => [min + index, String(min + index)] as const,
  );

  const { locale, messages } = $derived(language);
  const traits = $derived(traitsOf(choices.game));
  const shapes = $derived([
    ...choicesOf(choices.game).sizes.map((size) => [String(size), `${size}×${size}`] as const),
    ...NEWSPAPER_SHAPES.map((name) => [name, name] as const),
  ]);
  const mustRepeat = $derived(choices.repeatLines && !linesCanDiffer(choices));
  let wantsOther = $state.raw(false);
  const listed = $derived(
    wantsOther ? undefined : shapes.find(([, name]) => name === `${choices.width}×${choices.height}`),
  );
  const difficulties = $derived<(readonly [EmbedChoices['difficulty'], string])[]>([
    ...(choices.source === 'series'
      ? (['rising', 'week'] as const).map((week) => [week, embed.weeks[week]] as const)
      : []),
    ...LEVEL_NAMES.map((level) => [level, messages.levels[level]] as const),
    ...STARS.map((stars) => [stars, embed.stars(stars)] as const),
  ]);

  function chooseShape(shape: string): void {
    wantsOther = shape === 'other';
    const [width, height = width] = shape.split('×').map(Number);
    if (!wantsOther) onchange({ width, height });
  }
</script>

<Select
  labelled
  label={messages.size}
  value={listed?.[0] ?? 'other'}
  options={[...shapes, ['other', embed.otherSize]]}
  onchange={chooseShape}
/>
<Select
  labelled
  label={messages.level}
  value={choices.difficulty}
  options={difficulties}
  onchange={(difficulty) => onchange({ difficulty })}
/>
{#if !listed}
  {#each ['width', 'height'] as const as side (side)}
    <Select
      labelled
      label={embed[side]}
      value={choices[side]}
      options={SIDES}
      onchange={(cells) => onchange({ [side]: cells })}
    />
  {/each}
{/if}
{#if mustRepeat}
  <p class="whole muted" role="status">{embed.linesMustRepeat(`${choices.width}×${choices.height}`)}</p>
{/if}
{#if choices.difficulty === 'week'}
  <div class="whole week" role="group" aria-label={embed.weeks.week}>
    {#each choices.week as stars, day (day)}
      <Select
        labelled
        label={formatDate(WEEK[day], locale, { weekday: 'short' }).slice(0, 3)}
        value={stars}
        options={STARS.map((count) => [count, String(count)])}
        onchange={(count) => onchange({ week: choices.week.with(day, count) })}
      />
    {/each}
  </div>
{/if}
{#if warning}<p class="whole warning">{warning}</p>{/if}
<div class="whole">
  <Select
    labelled
    label={embed.symmetry}
    value={choices.symmetry}
    options={(['', 'rotate', 'mirror'] as const).map((kind) => [kind, embed.symmetries[kind || 'none']])}
    onchange={(symmetry) => onchange({ symmetry })}
  />
</div>
{#if traits.offersLargerRegions}
  <div class="whole">
    <Switch
      label={messages.settings.largerRegions}
      on={choices.largerRegions}
      onchange={(largerRegions) => onchange({ largerRegions })}
    />
  </div>
{/if}
{#if traits.offersSigns}
  <div class="whole">
    <Switch label={messages.settings.signs} on={choices.signs} onchange={(signs) => onchange({ signs })} />
  </div>
{/if}
{#if traits.offersRepeatedLines && !choices.signs && !mustRepeat}
  <div class="whole">
    <Switch
      label={embed.repeatLines}
      on={choices.repeatLines}
      onchange={(repeatLines) => onchange({ repeatLines })}
    />
  </div>
{/if}

<style>
  .whole {
    grid-column: 1 / -1;
  }

  p {
    margin: 0;
    font-size: 0.875rem;
  }

  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;

    /* This lets the seven days share one row on a phone. */
    --pz-select-scale: 0.62;
  }

  .warning {
    color: var(--pz-error);
    font-weight: 600;
  }
</style>
