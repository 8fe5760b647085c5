<!-- @component A puzzle's level or stars, or those of each day of a series, as cells of the grid around it. -->
<script lang="ts">
  import { formatDate, Select, type BasicLanguage } from '@puzzles/board/unstable';
  import { STARS } from '@puzzles/grid';
  import { DIFFICULTIES, labelledDifficulties } from '../forms/difficulty';
  import { labelOptions } from '../forms/options';
  import type { EmbedChoices } from './choices';
  import type { EmbedMessages } from './messages';
  import { WEEK } from './week-check';

  interface Props {
    choices: EmbedChoices;
    language: BasicLanguage;
    embed: EmbedMessages;
    onchange: (changes: Partial<EmbedChoices>) => void;
  }

  let { choices, language, embed, onchange }: Props = $props();

  const { locale, messages } = $derived(language);
  const difficulties = $derived<[EmbedChoices['difficulty'], string][]>([
    ...(choices.source === 'series' ? labelOptions(embed.weeks) : []),
    ...labelledDifficulties(DIFFICULTIES, messages, embed),
  ]);
</script>

<Select
  labelled
  label={messages.level}
  value={choices.difficulty}
  options={difficulties}
  onchange={(difficulty) => onchange({ difficulty })}
/>
{#if choices.difficulty === 'week'}
  <div class="wide week" role="group" aria-label={embed.weeks.week}>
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

<style>
  .week {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 2px;

    /* This lets the seven days share one row on a phone. */
    --pz-select-scale: 0.62;
  }
</style>
