<!-- @component What each level takes and, folded away, the figures that `npm run levels` measures. -->
<script lang="ts">
  import type { Language } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import { DIFFICULTIES } from './difficulties';
  import type { GuideText } from './guide-text';
  import figures from './level-figures.json';

  let { game, guide, language }: { game: GameName; guide: GuideText; language: Language } = $props();

  const { columns, method } = $derived(guide.levels);
  const { messages, locale } = $derived(language);
  const { size, puzzles, levels } = $derived(figures[game]);
</script>

<dl class="guide-levels">
  {#each DIFFICULTIES as level (level)}
    <div>
      <dt>{messages.levels[level]}</dt>
      <dd>{guide[game].levels[level]}</dd>
    </div>
  {/each}
</dl>

<details class="folded guide-figures">
  <summary>{guide.levels.figures}</summary>
  <table class="figures">
    <caption>{method(puzzles, size)}</caption>
    <thead>
      <tr>
        <th scope="col">{messages.level}</th>
        {#each [columns.stars, columns.givens, columns.steps] as name (name)}
          <th scope="col" class="number">{name}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each DIFFICULTIES as level (level)}
        <tr>
          <th scope="row">{messages.levels[level]}</th>
          <td class="number">{levels[level].stars.join('–')}</td>
          <td class="number">{levels[level].givens.toLocaleString(locale, { style: 'percent' })}</td>
          <td class="number">{levels[level].steps}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</details>
