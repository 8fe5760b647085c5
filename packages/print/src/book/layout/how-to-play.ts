import { prove, type Grid, type Position, type Puzzle } from '@puzzles/games';
import { applyHint, hint, type Hint } from '@puzzles/hints';
import { drawBoard } from '../../draw-board';
import { rulesOf } from '../../games';
import { exampleFor } from '../games';
import { legibleSide, type Design, type PlannedPage } from './design';
import { ascent, flowSection, paragraph, type Block } from './flow';

const STEPS = 3;
/** Text beside a board needs a column of at least this many ems. With less, it goes under the board. */
const NARROWEST_COLUMN = 13;

/** A board of the example with its heading and text. */
interface Figure {
  grid: Grid;
  hint?: Hint;
  heading: string;
  text: string;
}

function figureBlocks(design: Design, puzzle: Puzzle, figure: Figure): Block[] {
  const { type, styles, page, look } = design;
  const { body, strong, label } = styles;
  const side = Math.max(legibleSide(design, puzzle) * 1.1, (body.size * 10.5) / 6);
  const margin = label.size * 1.5;
  const [width, height] = [margin + puzzle.width * side + 2, margin + puzzle.height * side + 2];
  const board: Block = {
    height,
    space: body.leading,
    keepWithNext: true,
    draw: (x, y) =>
      drawBoard(puzzle, figure.grid, { x: x + margin, y: y + margin, side }, { ...look, hint: figure.hint, coordinates: { size: label.size } }),
  };
  const indent = width + body.size * 1.6;
  const column = page.area.width - indent;
  if (column < NARROWEST_COLUMN * body.size) {
    const heading = paragraph(design, figure.heading, strong, { space: body.size * 0.7, heading: true });
    return [board, ...heading, ...paragraph(design, figure.text, body).map((line, index, all) => ({ ...line, keepWithNext: index < all.length - 1 }))];
  }
  const [headingLines, lines] = [type.wrap(figure.heading, strong, column), type.wrap(figure.text, body, column)];
  const headingTop = margin - ascent(strong) + strong.size * 0.73;
  const textTop = headingTop + headingLines.length * strong.leading + 2;
  return [
    {
      height: Math.max(height, textTop + lines.length * body.leading),
      space: board.space,
      draw: (x, y, facts) => [
        ...board.draw(x, y, facts),
        ...type.lines(headingLines, strong, { x: x + indent, y: y + headingTop + ascent(strong) }),
        ...type.lines(lines, body, { x: x + indent, y: y + textTop + ascent(body) }),
      ],
    },
  ];
}

/** The example's first steps, as the hints explain them, and its solution. */
function stepFigures({ book: { locale, symbols }, words }: Design, puzzle: Puzzle): Figure[] {
  let position: Position = { grid: puzzle.givens };
  const steps = Array.from({ length: STEPS }, (_, index): Figure => {
    const step = hint(puzzle, position, { locale, symbols });
    const { grid } = position;
    position = applyHint(puzzle, position, step);
    return { grid, hint: step, heading: `${words.step(index + 1)}\u00a0· ${step.title}`, text: step.text };
  });
  return [...steps, { grid: prove(puzzle).solution, heading: words.pack.solution, text: words.finish }];
}

function kindBlocks(design: Design, name: string, puzzles: readonly Puzzle[]): Block[] {
  const { book, styles, words } = design;
  const { body, subheading } = styles;
  const example = exampleFor(puzzles[0]);
  const heading = (content: string): Block[] => paragraph(design, content, subheading, { space: body.leading * 1.3, heading: true });
  const rules = rulesOf(puzzles, book.symbols, words.pack);
  return [
    ...heading(name),
    ...rules.flatMap((sentence) => paragraph(design, sentence, body, { space: body.size * 0.5 })),
    ...heading(words.example),
    ...figureBlocks(design, example, { grid: example.givens, heading: words.start, text: words.exampleKey }),
    ...stepFigures(design, example).flatMap((figure) => figureBlocks(design, example, figure)),
  ];
}

/** The rules of each kind of puzzle in the book, with a worked example. */
export function howToPlayPages(design: Design): PlannedPage[] {
  const { book, words, styles } = design;
  return flowSection(design, words.howToPlay, [
    ...paragraph(design, book.stars ? `${words.promise} ${words.stars}` : words.promise, styles.body),
    ...[...words.kinds].flatMap(([name, puzzles]) => kindBlocks(design, name, puzzles)),
  ]);
}
