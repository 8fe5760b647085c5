<!-- @component What each level takes, with the figures that `npm run levels` measures. -->
<script lang="ts">
  import type { Language } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import { DIFFICULTIES } from './difficulties';
  import type { GuideText } from './guide-text';
  import figures from './level-figures.json';

  let { game, guide, language }: { game: GameName; guide: GuideText; language: Language } = $props();

  const { columns, method, starCount } = $derived(guide.levels);
  const { size, puzzles, levels } = $derived(figures[game]);
</script>

<table class="figures guide-levels">
  <caption>{method(puzzles, size)}</caption>
  <thead>
    <tr>
      <th scope="col">{columns.asks}</th>
      <th scope="col" class="number">{columns.givens}</th>
      <th scope="col" class="number">{columns.steps}</th>
    </tr>
  </thead>
  <tbody>
    {#each DIFFICULTIES as level (level)}
      <tr>
        <th scope="row">
          <span class="guide-level">
            <b>{language.messages.levels[level]}</b> <span>{starCount(levels[level].stars.join('–'))}</span>
          </span>
          {guide[game].levels[level]}
        </th>
        <td class="number">{levels[level].givens.toLocaleString(language.locale, { style: 'percent' })}</td>
        <td class="number">{levels[level].steps}</td>
      </tr>
    {/each}
  </tbody>
</table>
