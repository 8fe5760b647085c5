import type { Puzzle } from '@puzzles/games';
import { hsl } from '../colours';
import { cellBox } from '../pen';
import { eachCell, type Drawing, type SimulatedGame, type Style } from '../style';
import {
  blackAndWhiteDiscs,
  crossesAndRings,
  discsAndRings,
  letters,
  sunsAndMoons,
  type Pieces,
} from './pieces';
import { makeTakuzu } from './puzzle';
import { drawSigns } from './signs';

type Draw = Style<'takuzu'>['draw'];

interface Ruling {
  /** Whether the givens' cells are shaded. */
  shaded?: boolean;
  /** Whether the lines that halve the board are heavier. */
  halved?: boolean;
  /** Whether the board may be darker than the page. */
  greyBoard?: boolean;
}

/** The hues of 0 and of 1, each with its lightness. */
const TILE_COLOURS = [
  [
    [5, 55],
    [200, 52],
  ],
  [
    [48, 58],
    [220, 48],
  ],
  [
    [28, 56],
    [172, 36],
  ],
  [
    [110, 48],
    [280, 46],
  ],
  [
    [335, 62],
    [235, 36],
  ],
];

function drawPieces(puzzle: Puzzle<'takuzu'>, drawing: Drawing, pieces: Pieces): void {
  const draw = pieces(drawing);
  eachCell(puzzle, (x, y, cell) => {
    const given = puzzle.givens[cell];
    if (given !== null) drawing.pen.moved(x + 0.5, y + 0.5, () => draw(given));
  });
}

/** A board of lines, with one of these sets of pieces. */
function ruled(sets: Pieces[], { shaded, halved, greyBoard }: Ruling = {}): Draw {
  return (puzzle, drawing) => {
    const { pen, chance, theme } = drawing;
    const { width, height, givens } = puzzle;
    const board = { left: 0, top: 0, width, height };
    const shade = chance.happens(0.7)
      ? theme.tone(chance.between(0.08, 0.2))
      : theme.tint(chance.pick([45, 210]));
    if (greyBoard && chance.happens(0.6)) pen.fill(board, shade);
    eachCell(puzzle, (x, y, cell) => {
      if (shaded && givens[cell] !== null) pen.fill(cellBox(x, y), shade);
    });
    const strength = Math.min(chance.between(shaded || greyBoard ? 0.4 : 0.25, 1.3), 1);
    const thin = { colour: theme.tone(strength), width: pen.drawnWidth(chance.between(0.012, 0.035)) };
    const heavy = { colour: theme.ink, width: thin.width * chance.between(2, 3) };
    pen.innerLines(width, height, thin);
    if (halved && width % 2 === 0) pen.line(width / 2, 0, width / 2, height, heavy);
    if (halved && height % 2 === 0) pen.line(0, height / 2, width, height / 2, heavy);
    pen.outline(board, halved || chance.happens(0.6) ? heavy : thin);
    drawPieces(puzzle, drawing, chance.pick(sets));
    // A sign would be lost on a line as strong as itself.
    const mayBeBare = strength < 0.6 && !halved;
    drawSigns(
      puzzle,
      drawing,
      mayBeBare && chance.happens(0.6) ? 'none' : chance.pick(['patch', 'patch', 'chip']),
    );
  };
}

/** Rounded tiles with gaps between them. Without `pieces`, a tile's colour is its piece. */
function tiled(pieces?: Pieces): Draw {
  return (puzzle, drawing) => {
    const { pen, chance, theme } = drawing;
    const inset = Math.max(chance.between(0.025, 0.07), pen.pixel);
    const radius = chance.between(0.04, 0.22);
    const empty = theme.tone(chance.between(0.11, 0.2));
    const colours = chance
      .pick(TILE_COLOURS)
      .map(([hue, light]) => hsl(hue + chance.within(8), chance.between(60, 85), light));
    eachCell(puzzle, (x, y, cell) => {
      const given = puzzle.givens[cell];
      pen.fill(cellBox(x, y, inset), given === null || pieces ? empty : colours[given], radius);
    });
    if (pieces) drawPieces(puzzle, drawing, pieces);
    drawSigns(puzzle, drawing, 'chip');
  };
}

function signsOf({ signs = [] }: Puzzle<'takuzu'>): string {
  return signs
    .map(({ cells, same }) => `${Math.min(...cells)}${same ? '=' : 'x'}${Math.max(...cells)}`)
    .sort()
    .join();
}

const DIGITS = letters('01');

export const TAKUZU: SimulatedGame<'takuzu'> = {
  puzzle: makeTakuzu,
  markings: signsOf,
  styles: {
    digits: { draw: ruled([DIGITS]) },
    'i-and-o': { draw: ruled([letters('OI')]) },
    'x-and-o': { draw: ruled([crossesAndRings]) },
    'discs-and-rings': { draw: ruled([discsAndRings]) },
    'black-and-white': { draw: ruled([blackAndWhiteDiscs], { greyBoard: true }) },
    'coloured-tiles': { swappable: true, draw: tiled() },
    'digit-tiles': { draw: tiled(DIGITS) },
    'suns-and-moons': { swappable: true, draw: ruled([sunsAndMoons]) },
    'shaded-givens': { draw: ruled([DIGITS, DIGITS, crossesAndRings, discsAndRings], { shaded: true }) },
    'middle-lines': { draw: ruled([DIGITS, crossesAndRings], { halved: true }) },
    'dark-takuzu': { dark: true, draw: ruled([DIGITS, crossesAndRings, discsAndRings]) },
    'dark-tiles': { dark: true, swappable: true, draw: tiled() },
  },
};
