import type { HostPage } from '@puzzles/board/unstable';
import type { GameName, Locale } from '@puzzles/grid';
import { goto } from '$app/navigation';
import { linkTo, shareUrl } from '$lib/site/links';
import { progress } from '$lib/site/player';

/** What the site does for a game on any of its pages. */
export function siteHost(game: GameName, locale: Locale): HostPage {
  return {
    shareUrl: ({ code }) => shareUrl(code),
    async print(session) {
      const { printPuzzle } = await import('$lib/print/print-puzzle');
      await printPuzzle(session, { locale, symbols: progress.settings.symbols });
    },
    guideUrl: (technique) => linkTo(`${game}/#${technique}`),
    practiceUrl: (technique) => linkTo(`learn/${game}/${technique}/`),
    leave: () => void goto(linkTo(`${game}/`)),
  };
}
