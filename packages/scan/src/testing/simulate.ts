import { GAME_NAMES, type GameName, type Puzzle, type Seed } from '@puzzles/games';
import type { Lattice } from '../lattice/lattice';
import { takePhoto, takeScan } from './camera/photograph';
import { Chance } from './chance';
import { pickTheme } from './colours';
import { layOut, LAYOUTS, type Layout, type Subject } from './page';
import { takeScreenshot } from './screenshot';
import { save, type Saved } from './shot';
import type { SimulatedGame, Size } from './style';
import { SUGURU } from './suguru';
import { TAKUZU } from './takuzu';

export const CAMERAS = { photo: takePhoto, scan: takeScan, screenshot: takeScreenshot };
export type Kind = keyof typeof CAMERAS;

const GAMES: { [Game in GameName]: SimulatedGame<Game> } = { takuzu: TAKUZU, suguru: SUGURU };

/** Whatever is left out follows from the seed, but the kind is a photo. */
export interface SimulateOptions {
  seed: Seed;
  game?: GameName;
  kind?: Kind;
  /** One of `stylesOf(game)`. */
  style?: string;
  layout?: Layout;
  size?: Size;
  /** Drawn in place of a new puzzle. */
  puzzle?: Puzzle;
  /** 1 for a photo or a scan. A screenshot's follows from the size of its cells. */
  megapixels?: number;
}

/** What a simulated picture shows. */
export interface Truth {
  puzzle: Puzzle;
  lattice: Lattice;
  kind: Kind;
  style: string;
  layout: Layout;
  /** Whether a reading with the two kinds of Takuzu piece swapped is as good. */
  swappable: boolean;
}

export type Simulated = Truth & Saved;

/** The names of a game's styles. No two games share one. */
export function stylesOf(game: GameName): string[] {
  return Object.keys(GAMES[game].styles);
}

/** Makes a proper puzzle, draws it on a page and takes its picture. The same options give the same picture. */
export async function simulate(options: SimulateOptions): Promise<Simulated> {
  const { seed, kind = 'photo' } = options;
  // Each step has its own random numbers, so that naming one option leaves the rest as they were.
  const chanceFor = (step: string): Chance => new Chance(`${seed} ${step}`);
  const game =
    options.puzzle?.game ??
    options.game ??
    GAME_NAMES.find((name) => stylesOf(name).includes(options.style ?? '')) ??
    chanceFor('game').pick(GAME_NAMES);
  const style = options.style ?? chanceFor(`${game} style`).pick(stylesOf(game));
  if (!stylesOf(game).includes(style)) throw new Error(`${game} has no style "${style}".`);
  const layout = options.layout ?? chanceFor('layout').pick(LAYOUTS);
  const puzzle = options.puzzle ?? GAMES[game].puzzle(chanceFor('puzzle'), options.size);
  const page = layOut(subjectOf(puzzle, style, seed), layout, chanceFor('page'));
  const shot = CAMERAS[kind](page, chanceFor('camera'), options.megapixels);
  const { width: columns, height: rows } = puzzle;
  const crossings = Array.from({ length: rows + 1 }, (_, y) =>
    Array.from({ length: columns + 1 }, (_, x) => shot.see(x, y)),
  ).flat();
  const swappable = GAMES[game].styles[style].swappable ?? false;
  return {
    ...(await save(shot)),
    puzzle,
    lattice: { columns, rows, crossings },
    kind,
    style,
    layout,
    swappable,
  };
}

function subjectOf<Game extends GameName>(puzzle: Puzzle<Game>, styleName: string, seed: Seed): Subject {
  const game: Game = puzzle.game;
  const style = GAMES[game].styles[styleName];
  const theme = pickTheme(new Chance(`${seed} theme`), style.dark ?? false);
  const draw: Subject['draw'] = (pen) =>
    style.draw(puzzle, { pen, theme, chance: new Chance(`${seed} board`) });
  return { width: puzzle.width, height: puzzle.height, theme, draw, drawNeighbour: draw };
}

function markingsOf<Game extends GameName>(puzzle: Puzzle<Game>): string {
  const game: Game = puzzle.game;
  return `${game} ${puzzle.width}x${puzzle.height} ${GAMES[game].markings(puzzle)}`;
}

/** Whether a reading has the true size, givens, regions and signs. A picture does not show the rules on lines. */
export function isReadExactly(truth: Pick<Truth, 'puzzle' | 'swappable'>, read: Puzzle): boolean {
  if (markingsOf(truth.puzzle) !== markingsOf(read)) return false;
  const { givens } = truth.puzzle;
  return (
    givens.every((given, cell) => read.givens[cell] === given) ||
    (truth.swappable &&
      givens.every((given, cell) => read.givens[cell] === (given === null ? null : 1 - given)))
  );
}
