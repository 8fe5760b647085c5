import type { GameName } from '@puzzles/grid';
import type * as suguru from '@puzzles/suguru-core';
import type * as takuzu from '@puzzles/takuzu-core';

/** Each game's own types. Every type below picks from here, and is either game's if no game is named. */
interface Types {
  takuzu: {
    puzzle: takuzu.Puzzle;
    grid: takuzu.Grid;
    position: takuzu.Position;
    step: takuzu.Step;
    deepStep: takuzu.DeepStep;
    technique: takuzu.Technique;
    conflict: takuzu.Conflict;
    count: takuzu.Count;
    solved: takuzu.Solved;
    deepSolved: takuzu.Solved<takuzu.DeepStep>;
    generateOptions: Partial<takuzu.StarsOptions>;
    dailyOptions: takuzu.DailyOptions;
    generated: takuzu.GeneratedByStars;
    form: takuzu.Form;
    transform: 'rotate' | 'mirror' | 'swap';
  };
  suguru: {
    puzzle: suguru.Puzzle;
    grid: suguru.Grid;
    position: suguru.Position;
    step: suguru.Step;
    deepStep: suguru.DeepStep;
    technique: suguru.Technique;
    conflict: suguru.Conflict;
    count: suguru.Count;
    solved: suguru.Solved;
    deepSolved: suguru.Solved<suguru.DeepStep>;
    generateOptions: Partial<suguru.StarsOptions>;
    dailyOptions: suguru.DailyOptions;
    generated: suguru.GeneratedByStars;
    form: suguru.Form;
    transform: 'rotate' | 'mirror';
  };
}

/** A puzzle, as plain data. `Puzzle` is one of either game, and `Puzzle<'suguru'>` a Suguru. */
// Saying `game` again lets TypeScript work out `Game` from an argument.
export type Puzzle<Game extends GameName = GameName> = Types[Game]['puzzle'] & { game: Game };

/** A board's cells in reading order; `null` is empty. */
export type Grid<Game extends GameName = GameName> = Types[Game]['grid'];

/** A board being solved. Its `grid` includes the givens, and a Suguru may have `notes`. */
export type Position<Game extends GameName = GameName> = Types[Game]['position'];

/** One deduction with its evidence, tagged by `technique`. */
export type Step<Game extends GameName = GameName> = Types[Game]['step'];

/** A step of the solver with `{ deep: true }`: it may also be a `deep-what-if`. */
export type DeepStep<Game extends GameName = GameName> = Types[Game]['deepStep'];

/** The id of a technique of the four levels. */
export type Technique<Game extends GameName = GameName> = Types[Game]['technique'];

/** A broken rule, with the cells that break it. */
export type Conflict<Game extends GameName = GameName> = Types[Game]['conflict'];

/** What `countSolutions` found. */
export type Count<Game extends GameName = GameName> = Types[Game]['count'];

/** How far deduction gets with a puzzle. */
export type Solved<Game extends GameName = GameName> = Types[Game]['solved'];

/** How far deduction gets with `{ deep: true }`. */
export type DeepSolved<Game extends GameName = GameName> = Types[Game]['deepSolved'];

/** The game, and the options of its generator. */
export type GenerateOptions<Game extends GameName = GameName> = Types[Game]['generateOptions'] & {
  game: Game;
};

/** A publisher's own daily: its `series`, and the options of that game's generator but `seed`. */
export type DailyOptions<Game extends GameName = GameName> = Types[Game]['dailyOptions'];

/** A new puzzle with its solution, level and seed. The level is `null` for seven stars. */
export type Generated<Game extends GameName = GameName> = Types[Game]['generated'] & { puzzle: Puzzle<Game> };

/** A form that `format` writes. */
export type Form<Game extends GameName = GameName> = Types[Game]['form'];

/** A quarter turn clockwise, a mirror image from left to right, or Takuzu's discs and rings swapped. */
export type Transform<Game extends GameName = GameName> = Types[Game]['transform'];

/** The options of a core's generator, which do not name the game. */
export type CoreOptions<Game extends GameName> = Types[Game]['generateOptions'];
