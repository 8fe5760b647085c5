import { LEVELS, type Level } from '@puzzles/grid';
import type { Choice, DealOptions } from '@puzzles/play';

/** What a player chooses from, and the `level` attribute takes: the engines' four levels, and Master beyond them. */
export type LevelName = Level | 'master';

/** Every `LevelName`, easiest first. */
export const LEVEL_NAMES: readonly LevelName[] = [...LEVELS, 'master'];

/** The name of the level in a choice. */
export function levelNameOf<Options extends Pick<DealOptions, 'level' | 'master'>>({
  level,
  master,
}: Options): Options['level'] | 'master' {
  return master ? 'master' : level;
}

/** The reverse of `levelNameOf`. */
export function levelChoice(name: LevelName): Pick<Choice, 'level' | 'master'> {
  return name === 'master' ? { level: 'expert', master: true } : { level: name };
}
