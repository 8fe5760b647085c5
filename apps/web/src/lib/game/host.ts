import type { Host } from '@puzzles/board/svelte';
import type { GameName } from '@puzzles/grid';
import { goto } from '$app/navigation';
import { linkTo, shareUrl } from '$lib/site/links';

/** What the site does for a game on any of its pages. */
export function siteHost(game: GameName): Host {
  return {
    shareUrl: ({ code }) => shareUrl(code),
    guideUrl: (technique) => linkTo(`${game}/#${technique}`),
    practiceUrl: (technique) => linkTo(`learn/${game}/${technique}/`),
    leave: () => void goto(linkTo(`${game}/`)),
  };
}
