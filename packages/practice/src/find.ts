import { PuzzleError, type GameName, type Seed } from '@puzzles/games';
import { checkOptionNames, Random, seedOption } from '@puzzles/grid/internal';
import { readDiagram } from './diagram';
import { exerciseOf, techniqueOption, type Exercise } from './exercise';
import type { TechniqueSources } from './search';
import stored from './stored.json' with { type: 'json' };
import { suguruSources } from './suguru/sources';
import { takuzuSources } from './takuzu/sources';
import type { PracticeTechnique } from './techniques';

const SOURCES: { [Game in GameName]: TechniqueSources<Game> } = {
  takuzu: takuzuSources,
  suguru: suguruSources,
};

/** Written by `npm run practice`. */
const STORED: { [Game in GameName]: Record<PracticeTechnique<Game>, string[]> } = stored;

/** The rarest technique, Suguru's hidden triple, takes several hundred puzzles on average. */
const MOST_PUZZLES = 6000;

/**
 * Searches new puzzles for a position in which a technique is the simplest step. That takes milliseconds,
 * or up to a few seconds for Suguru's naked and hidden triples. Without a `seed` it is random.
 * @throws `GAVE_UP` if 6,000 puzzles have no such position.
 */
export function findExercise<Game extends GameName>(
  game: Game,
  technique: PracticeTechnique<Game>,
  options: { seed?: Seed } = {},
): Exercise<Game> {
  techniqueOption(game, technique);
  checkOptionNames(options, ['seed']);
  const random = new Random(seedOption(options.seed));
  for (let tried = 0; tried < MOST_PUZZLES; tried++) {
    const diagram = SOURCES[game].search(technique, random);
    if (diagram) return exerciseOf(diagram, technique);
  }
  throw new PuzzleError('GAVE_UP', `No position for ${technique} was found with this seed. Try another.`);
}

/** The exercises for a technique that come with the package, which need no search. */
export function storedExercises<Game extends GameName>(
  game: Game,
  technique: PracticeTechnique<Game>,
): Exercise<Game>[] {
  techniqueOption(game, technique);
  return STORED[game][technique].map((text) => exerciseOf(readDiagram(game, text), technique));
}

/** The exercise that a technique's worked example goes through. */
export function exampleExercise<Game extends GameName>(
  game: Game,
  technique: PracticeTechnique<Game>,
): Exercise<Game> {
  techniqueOption(game, technique);
  return exerciseOf(readDiagram(game, SOURCES[game].techniques[technique].example), technique);
}
