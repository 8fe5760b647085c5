import { GAME_NAMES, type GameName, type Puzzle } from '@puzzles/games';
import { PuzzleError } from '@puzzles/grid';
import { checkOptionNames, choiceOption, gameOption } from '@puzzles/grid/internal';
import { chooseBoard, type ReadBoard } from './choose-board';
import { readCorners } from './corners';
import { cropAround } from './image/crop';
import { Pyramid } from './image/pyramid';
import { candidatesBetween, candidatesIn } from './lattice/candidates';
import { cornersOf } from './lattice/lattice';
import { checkPicture, type Picture, type Point } from './picture';

/** What the caller knows about a picture. */
export interface ScanOptions<Game extends GameName = GameName> {
  /** Reads the board as this game only. */
  game?: Game;
  /** Where the board is: its four corners, clockwise from the top left. They may be a little off. */
  corners?: readonly Point[];
  /** Whether `corners` may be off by a cell or two. The board is then looked for around them first. Default: `false`. */
  rough?: boolean;
}

/** A puzzle as it was read from a picture. */
export interface Scanned<Game extends GameName = GameName> {
  puzzle: Puzzle<Game>;
  /** The cells that a person should compare with the picture, in order. Never empty unless the puzzle is proper. */
  doubts: number[];
  /** The board's corners in the picture, clockwise from its top left. */
  corners: Point[];
}

/** How far around rough corners the board is looked for, as a share of the side between them. */
const ROUGH_MARGIN = 0.35;

function boardIn(picture: Picture, corners: Point[] | null, games: readonly GameName[]): ReadBoard | null {
  const pyramid = new Pyramid(picture);
  return chooseBoard(pyramid, corners ? candidatesBetween(pyramid, corners) : candidatesIn(pyramid), games);
}

function boardAround(picture: Picture, corners: Point[], games: readonly GameName[]): ReadBoard | null {
  const cropped = cropAround(picture, corners, ROUGH_MARGIN);
  const board = cropped && boardIn(cropped.part, null, games);
  if (!board) return null;
  const { origin } = cropped;
  const crossings = board.lattice.crossings.map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }));
  return { ...board, lattice: { ...board.lattice, crossings } };
}

/**
 * Reads the Takuzu or Suguru in a photo, a scan or a screenshot. Of several, it takes the largest and most central.
 * @throws `BAD_PICTURE` if there is none, `TOO_LARGE` above 50 megapixels, or `BAD_OPTION`.
 */
export function scan<Game extends GameName = GameName>(
  picture: Picture,
  options: ScanOptions<Game> = {},
): Scanned<NoInfer<Game>> {
  checkPicture(picture);
  checkOptionNames(options, ['game', 'corners', 'rough']);
  const games = options.game === undefined ? GAME_NAMES : [gameOption(options.game)];
  const corners = options.corners === undefined ? null : readCorners(options.corners, picture);
  const rough = choiceOption('rough', options.rough ?? false, [true, false]);
  const board =
    (rough && corners && boardAround(picture, corners, games)) || boardIn(picture, corners, games);
  if (!board) {
    const sought = games.map((game) => game[0].toUpperCase() + game.slice(1)).join(' or ');
    const place = corners ? 'between these corners' : 'in this picture';
    throw new PuzzleError(
      'BAD_PICTURE',
      `No ${sought} was found ${place}. The board must be whole and in focus, with its lines or tiles showing.`,
    );
  }
  return {
    puzzle: board.puzzle as Puzzle<Game>,
    doubts: board.doubts,
    // A hundredth of a pixel is more than can be known, and keeps the numbers short in JSON.
    corners: cornersOf(board.lattice).map(({ x, y }) => ({ x: hundredths(x), y: hundredths(y) })),
  };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100 || 0;
}
