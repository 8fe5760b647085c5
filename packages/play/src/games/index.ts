import { decode, PuzzleError, type GameName, type Puzzle } from '@puzzles/games';
import { choiceOption, gameOf, gameOption, quote } from '@puzzles/grid/internal';
import type { AnyPuzzle } from '../board';
import type { Choice } from '../choice';
import type { Deal } from '../dealer';
import type { Settings } from '../storage/settings';
import { ERROR_MARKS, type ErrorMarks, type GameModule, type PlayRules, type Variant } from './rules';
import { suguru } from './suguru';
import { takuzu } from './takuzu';

/** Each game's module. */
export const GAMES: { readonly [Game in GameName]: GameModule<Game> } = { takuzu, suguru };

/** How a puzzle is played. It must be well-formed. */
export function rulesFor<Game extends GameName>(puzzle: Puzzle<Game>): PlayRules {
  return GAMES[gameOf<Game>(puzzle)].rulesFor(puzzle);
}

/** The rules that a well-formed puzzle has beyond the usual ones, if any. */
export function variantOf(puzzle: AnyPuzzle): Variant | undefined {
  return rulesFor(puzzle).variant;
}

/** The choice that gives puzzles like this one. */
export function choiceLike({ puzzle, level }: Pick<Deal, 'puzzle' | 'level'>): Choice {
  const { hasLargerRegions, variant } = rulesFor(puzzle);
  const choice = {
    size: puzzle.width,
    level: level ?? 'expert',
    largerRegions: hasLargerRegions,
    ...(variant?.startsWith('signs') && { signs: true }),
  };
  return level === null ? { ...choice, master: true } : choice;
}

/**
 * The sizes that a game offers, and its `classics`: the usual pairs of size and level, for shortcut buttons.
 */
export function choicesOf(game: GameName): { sizes: readonly number[]; classics: readonly Choice[] } {
  const { sizes, classics } = GAMES[gameOption(game)];
  return { sizes, classics };
}

/** Which errors a player with these settings wants to see in a game without Check. */
export function errorMarksOf(game: GameName, settings: Settings): ErrorMarks {
  if (typeof settings !== 'object' || settings === null)
    throw new PuzzleError('BAD_OPTION', `The settings must be an object, not ${quote(settings)}.`);
  return GAMES[gameOption(game)].errorMarksOf(settings);
}

/** The changes to the settings that choose these marks for a game. Pass them to `changeSettings`. */
export function errorMarkSettings(game: GameName, marks: ErrorMarks): Partial<Settings> {
  return GAMES[gameOption(game)].errorMarkSettings(choiceOption('marks', marks, ERROR_MARKS));
}

/** The puzzle in a code of either game. It is the same as `decode` of `@puzzles/games`. */
export function decodeEither(code: string): AnyPuzzle {
  return decode(code);
}

/** The puzzle in a code that must be of this game. */
export function decodeAs(game: GameName, code: string): AnyPuzzle {
  const puzzle = decode(code);
  if (puzzle.game === game) return puzzle;
  throw new PuzzleError('BAD_CODE', `This code holds a ${puzzle.game} puzzle, not a ${game}.`);
}
