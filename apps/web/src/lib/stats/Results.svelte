<!-- @component One game's totals, and its times by size and level, in a table for each variant. -->
<script lang="ts">
  import { reactive, type BasicLanguage } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { formatTime } from '@puzzles/play';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { progress } from '$lib/site/player';
  import { scrollingText } from '$lib/site/scrolling-text';
  import type { StatsMessages } from './messages';

  interface Props {
    game: GameName;
    language: BasicLanguage;
    site: SiteMessages;
    stats: StatsMessages;
  }

  let { game, language, site, stats }: Props = $props();

  const live = reactive(() => progress);
  const { locale, messages } = $derived(language);
  const rows = $derived(live().statistics(game));
  const variants = $derived([...new Set(rows.map(({ variant }) => variant))]);
  const streak = $derived(live().streak(game));
  const totals = $derived([
    [stats.solved, rows.reduce((sum, { solved }) => sum + solved, 0).toLocaleString(locale)],
    ...(streak.best > 0
      ? [
          [site.daily.streak, site.daily.days(streak.current)],
          [site.daily.bestStreak, site.daily.days(streak.best)],
        ]
      : []),
  ]);
</script>

<section aria-labelledby={game}>
  <h2 class="ruled" id={game}>{messages.games[game]}</h2>
  {#if rows.length > 0 || streak.best > 0}
    <dl class="totals">
      {#each totals as [name, value] (name)}
        <div>
          <dt class="pz-label">{name}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p class="muted">{stats.nothingYet}</p>
    <a class="pz-button" href={linkTo(`${game}/`)}>{site.games.play(messages.games[game])}</a>
  {/if}
  {#each variants as variant (variant)}
    {const id = $derived(variant ? `${game}-${variant}` : game)}
    {#if variant}<h3 {id}>{messages.games[game]} {messages.variants[variant]}</h3>{/if}
    <div class="table" {@attach scrollingText}>
      <table class="figures" aria-labelledby={id}>
        <thead>
          <tr>
            <th scope="col">{messages.size}</th>
            <th scope="col">{messages.level}</th>
            {#each [stats.solved, stats.best, stats.mean] as name (name)}
              <th scope="col" class="number">{name}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows.filter((row) => row.variant === variant) as { width, height, level, solved, best, mean } (`${width} ${height} ${level}`)}
            <tr>
              <th scope="row">{width}×{height}</th>
              <td>{messages.levels[level ?? 'master']}</td>
              <td class="number">{solved.toLocaleString(locale)}</td>
              <td class="number">
                {#if best === null}
                  <span role="img" aria-label={stats.noRecord}>–</span>
                {:else}
                  <strong>{formatTime(best)}</strong>
                {/if}
              </td>
              <td class="number">{formatTime(mean)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/each}
</section>

<style>
  h2 {
    margin-top: 0;
  }

  /* With large text, a table may be wider than a phone. */
  .table {
    overflow-x: auto;
    margin-top: var(--pz-4);
  }

  h3 {
    margin: var(--pz-5) 0 0;
  }

  h3 + .table {
    margin-top: var(--pz-1);
  }

  strong {
    font-weight: 600;
  }

  @media (max-width: 379px) {
    tbody {
      font-size: 0.8125rem;
    }

    .figures thead th {
      font-size: 0.6875rem;
    }

    .figures .number {
      padding-left: 0.4em;
    }
  }
</style>
