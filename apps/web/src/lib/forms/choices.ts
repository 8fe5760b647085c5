// Which puzzles to make, as the forms for a pack, a book's chapter and an embed ask.
import type { GameName, Symmetry } from '@puzzles/grid';
import { linesCanDiffer } from '@puzzles/grid/internal';
import { choicesOf } from '@puzzles/play';
import type { Difficulty } from './difficulty';

/** Columns and rows. */
export type Shape = readonly [width: number, height: number];

/** A `shape` or `level` of `null` leaves it to the generator, as a book file may. */
export interface Choices {
  game: GameName;
  shape: Shape | null;
  level: Difficulty | null;
  /** The difficulty of the last puzzles, if they rise. */
  risesTo: Difficulty | null;
  signs: boolean;
  largerRegions: boolean;
  symmetry: Symmetry | null;
}

interface GameChoices {
  /** The option that only this game has. */
  option: 'signs' | 'largerRegions';
  /** Whether its lines usually have to differ. */
  hasDistinctLines: boolean;
  hasSymbols: boolean;
}

/** What the forms offer for each game. */
export const GAME_CHOICES: Readonly<Record<GameName, GameChoices>> = {
  takuzu: { option: 'signs', hasDistinctLines: true, hasSymbols: true },
  suguru: { option: 'largerRegions', hasDistinctLines: false, hasSymbols: false },
};

/** The shape that a form starts with. */
export const USUAL_SHAPE: Shape = [8, 8];

const NEWSPAPER_SHAPES: readonly Shape[] = [
  [4, 5],
  [4, 11],
  [5, 9],
  [9, 11],
];

/** Whether the puzzles can be made only with `distinctLines: false`. Signs let lines repeat anyway. */
export function needsRepeatedLines({
  game,
  shape,
  signs,
}: Pick<Choices, 'game' | 'shape' | 'signs'>): boolean {
  if (!GAME_CHOICES[game].hasDistinctLines || signs || !shape) return false;
  return !linesCanDiffer({ width: shape[0], height: shape[1] });
}

/** Such as `9×11`. */
export function shapeName(shape: Shape): string {
  return shape.join('×');
}

/** The shapes in a game's list. Any other is chosen by its columns and rows. */
export function listedShapes(game: GameName): Shape[] {
  return [...choicesOf(game).sizes.map((size): Shape => [size, size]), ...NEWSPAPER_SHAPES];
}

/** The square in a game's list that is nearest to `size`. */
export function nearestSquare(game: GameName, size: number): Shape {
  const distance = (side: number): number => Math.abs(side - size);
  const side = choicesOf(game).sizes.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  return [side, side];
}

/** A square from the old game's list gives way to the nearest in the new one's. Any other shape stays. */
export function shapeAfterGameChange(shape: Shape, from: GameName, to: GameName): Shape {
  const [width, height] = shape;
  return width === height && choicesOf(from).sizes.includes(width) ? nearestSquare(to, width) : shape;
}
