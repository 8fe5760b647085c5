import { LOCALES } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/games';
import { firstGame } from '@puzzles/practice';
import { expect, test } from 'vitest';
import { loadLearnMessages } from './messages';

test.each(LOCALES)('%s has an instruction for each guided move of both first games', async (locale) => {
  const { moves } = (await loadLearnMessages(locale)).firstGame;
  for (const game of GAME_NAMES) expect(moves[game]).toHaveLength(firstGame(game).moves.length);
});
