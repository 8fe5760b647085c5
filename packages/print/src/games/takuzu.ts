import type { Puzzle } from '@puzzles/games';
import { cellName, type Symbols } from '@puzzles/grid';
import { ringThickness, type BoardLook } from '../board/look';
import type { Messages } from '../messages';
import { GREY, type Shape } from '../shape';
import { drawCharacter, type CellPlace, type GameStyle, type PuzzleStyle } from './style';

const CHARACTERS: Record<Symbols, readonly [ring: string, disc: string]> = {
  shapes: ['○', '●'],
  digits: ['0', '1'],
  letters: ['O', 'X'],
};

/** A disc's or a ring's measures, as shares of its cell. */
const PIECE = { radius: 0.26, thickness: 0.065 };

function drawPiece(piece: number, { x, y, side }: CellPlace, { thinnest }: BoardLook): Shape {
  const grey = piece === 1 ? GREY.ink : GREY.paper;
  const radius = side * PIECE.radius;
  return {
    kind: 'circle',
    x,
    y,
    radius,
    thickness: ringThickness(side * PIECE.thickness, radius, thinnest),
    grey,
  };
}

function hasSigns({ signs }: Puzzle<'takuzu'>): boolean {
  return Boolean(signs?.length);
}

function hasOddLines({ width, height }: Puzzle<'takuzu'>): boolean {
  return width % 2 === 1 || height % 2 === 1;
}

function styleOf(puzzle: Puzzle<'takuzu'>, symbols: Symbols): PuzzleStyle {
  const { width, distinctLines, signs = [], extraDisc } = puzzle;
  const characters = CHARACTERS[symbols];
  const extraDiscRemarks = ({ takuzu }: Messages): string[] =>
    extraDisc && hasOddLines(puzzle) ? [takuzu.extraDiscRemark(characters[1], characters[0])] : [];
  return {
    // Without shading, a ring drawn in pencil would be hard to tell from a given one.
    alwaysShaded: symbols === 'shapes',
    divides: () => false,
    signs,
    isValue: (piece) => piece === 0 || piece === 1,
    drawValue:
      symbols === 'shapes'
        ? drawPiece
        : (piece, place, look) => drawCharacter(characters[piece], place, look),
    name: ({ takuzu, withSigns }) => (hasSigns(puzzle) ? withSigns : takuzu).name,
    description: (messages) =>
      [
        ...signs.map(({ cells, same }) =>
          cells.map((cell) => cellName(cell, width)).join(same ? ' = ' : ' × '),
        ),
        ...extraDiscRemarks(messages),
      ].join('; '),
    remarks: (messages) => [
      ...(distinctLines ? [] : [messages.takuzu.linesMayRepeat]),
      ...extraDiscRemarks(messages),
    ],
  };
}

/** Where the puzzles differ, the usual rule is stated, and the remark under a puzzle makes the exception. */
function rules(puzzles: readonly Puzzle<'takuzu'>[], symbols: Symbols, messages: Messages): string[] {
  const [ring, disc] = CHARACTERS[symbols];
  const signed = puzzles.some(hasSigns);
  const words = signed ? { ...messages.takuzu, ...messages.withSigns } : messages.takuzu;
  const odd = puzzles.filter(hasOddLines);
  const eitherExtra = odd.some(({ extraDisc }) => !extraDisc);
  const discExtra = odd.some(({ extraDisc }) => extraDisc);
  const distinct = puzzles.some(({ distinctLines }) => distinctLines);
  const repeating = puzzles.some(({ distinctLines }) => !distinctLines);
  const allExtra = puzzles.every(({ width, height, extraDisc }) => extraDisc && (width * height) % 2 === 1);

  const countsOf = (puzzle: Puzzle<'takuzu'>): string[] => {
    if (allExtra) return [words.extraDiscOnly(disc, ring)];
    if (!hasOddLines(puzzle)) return [words.balance];
    return [words.balance, eitherExtra ? words.oddLines : words.extraDisc(disc, ring)];
  };
  const sentencesOf = (puzzle: Puzzle<'takuzu'>): string[] => [
    words.fill(disc, ring),
    words.triples,
    ...countsOf(puzzle),
    ...(signed ? [messages.withSigns.signs] : []),
    ...(puzzle.distinctLines ? [words.distinctLines] : []),
  ];
  const sentences = [...new Set(puzzles.flatMap(sentencesOf))];
  // Without signs or the extra disc, only the remark under a puzzle says that its lines may repeat.
  if (!signed && !discExtra) return sentences;
  if (!distinct) sentences.push(`${words.linesMayRepeat}.`);
  if ((distinct && repeating) || (eitherExtra && discExtra)) sentences.push(words.exceptions);
  return sentences;
}

/** How a Takuzu is drawn and worded. */
export const takuzuStyle: GameStyle<'takuzu'> = { styleOf, rules };
