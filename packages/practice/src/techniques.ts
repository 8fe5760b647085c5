import { techniquesOf, type GameName, type Technique } from '@puzzles/games';

/** The id of a technique of the four levels, or `deep-what-if`. */
export type PracticeTechnique<Game extends GameName = GameName> = Technique<Game> | 'deep-what-if';

/** The ids of all the techniques that have exercises, simplest first: those of the four levels, then `deep-what-if`. */
export function practiceTechniques<Game extends GameName>(game: Game): PracticeTechnique<Game>[] {
  return [...techniquesOf(game).map(({ id }) => id), 'deep-what-if'];
}
