import type { GameName } from '@puzzles/grid';

export const GAMES: readonly GameName[] = ['takuzu', 'suguru'];
