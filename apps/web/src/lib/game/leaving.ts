import type { GameName } from '@puzzles/games';
import { linkTo } from '$lib/site/links';
import { visit } from '$lib/site/page-links';

let leaving = false;

/** Goes from a daily or a shared puzzle to the player's own game. */
export async function leaveForOwnGame(game: GameName): Promise<void> {
  leaving = true;
  await visit(linkTo(`${game}/`)).finally(() => (leaving = false));
}

/** Whether that is under way. The player then wants a game to play, while after a reload they want their win. */
export function isLeavingForOwnGame(): boolean {
  return leaving;
}
