<!-- @component A game at the top of a page, with the page's heading beside it. -->
<script lang="ts">
  import {
    Game,
    untilNextMove,
    type BasicLanguage,
    type HostPage,
    type Notice,
  } from '@puzzles/board/unstable';
  import { encodePosition, type Session, type Table } from '@puzzles/play';
  import { closeOnBack } from '$lib/site/overlay.svelte';
  import { guideSectionOf } from '$lib/site/guide-section';
  import { dailyPath, linkTo, shareUrl, siteUrl } from '$lib/site/links';
  import { GAME_ID, visit } from '$lib/site/page-links';
  import { engine, progress } from '$lib/site/player';
  import { leaveForOwnGame } from './leaving';

  interface Props {
    table: Table;
    language: BasicLanguage;
    name: string;
    /** Shown in place of the choice of size and level, as for a daily. */
    title?: string;
    notice?: Notice | null;
  }

  let { table, language, name, title, notice = null }: Props = $props();

  const shownNotice = untilNextMove(
    () => table,
    () => notice,
  );

  const puzzleUrl = ({ code }: Session): string =>
    table.date === null ? shareUrl(code) : siteUrl() + dailyPath(table.game, table.date);
  const positionField = ({ puzzle, position }: Session): string => `&at=${encodePosition(puzzle, position)}`;

  const isNewPlayer = (): boolean =>
    progress.statistics(table.game).length === 0 && progress.lessons(table.game).size === 0;

  /** After an earlier daily comes today's, unless that is solved too. */
  function next(): void {
    const todayWaits = table.date !== null && !progress.dailies(table.game).has(progress.today);
    void (todayWaits ? visit(linkTo(dailyPath(table.game, null))) : leaveForOwnGame(table.game));
  }

  const host: HostPage = {
    shareUrl: puzzleUrl,
    resultUrl: puzzleUrl,
    positionUrl: (session) => shareUrl(session.code) + positionField(session),
    solverUrl: (session) => linkTo(`solver/#p=${session.code}${positionField(session)}`),
    async print(session) {
      const { printPuzzle } = await import('$lib/print/printer');
      await printPuzzle(session, { locale: language.locale, symbols: progress.settings.symbols });
    },
    guideUrl: (technique, signs) => linkTo(`${table.game}/#${guideSectionOf(technique, signs)}`),
    practiceUrl: (technique) => linkTo(`learn/${table.game}/${technique}/`),
    lessonUrl: () => (isNewPlayer() ? linkTo(`learn/${table.game}/`) : undefined),
    leave: () => void leaveForOwnGame(table.game),
    next,
    closeOnBack,
  };

  $effect(() => {
    const open = table;
    return () => open.close();
  });
</script>

<div class="section" id={GAME_ID}>
  <Game {table} {progress} {engine} {language} {title} {host} notice={shownNotice()} pageKeys>
    {#snippet heading()}
      <h1>{name}</h1>
    {/snippet}
  </Game>
</div>

<style>
  /* On a phone the board takes some of the page's margin. */
  .section {
    /* The header, this margin and a little room at the bottom. */
    --pz-around: 58px;
    /* With the game on top, the browser finds what a tap has hit without searching the guide first. */
    --pz-z-index: 1;
    margin: var(--pz-1) calc(-1 * var(--pz-2)) 0;
  }

  /* Eight keys in a row need 352px. */
  @media (max-width: 367px) {
    .section {
      margin-inline: calc(-1 * var(--pz-3));
    }
  }

  h1 {
    margin: var(--pz-4) 0 0;
    font-size: 2rem;
    font-weight: 750;
    line-height: 1;
    letter-spacing: -0.03em;
  }

  @media (min-width: 796px) and (min-height: 500px) {
    .section {
      --pz-around: 92px;
      margin-top: var(--pz-5);
    }
  }

  /* An upright tablet has the height for one wide column, and so for a far larger board. */
  @media (orientation: portrait) and (min-width: 600px) and (min-height: 880px) {
    .section {
      --pz-column: 700px;
      --pz-around: 76px;
      max-width: min(var(--pz-column), 100svh - 380px);
      margin: var(--pz-4) auto 0;
    }
  }
</style>
