import { prove, type Grid, type Position, type Puzzle } from '@puzzles/games';
import { applyHint, hint, type Hint } from '@puzzles/hints';
import { coordinatesRoom } from '../../board/coordinates';
import { rulesOf } from '../../games';
import { exampleFor } from '../games';
import { drawBookBoard, FRAME, legibleSide, type Design, type PlannedPage } from './design';
import { ascent, flowSection, heightOf, paragraph, sectionHeading, type Block } from './flow';

/** Text beside a board needs a column of at least this many ems. With less, it goes under the board. */
const NARROWEST_COLUMN = 9.3;
/** The example's cells are at least this many times the least legible size, to leave room for a hint's marks. */
const ROOM_FOR_MARKS = 1.13;
/** The share of the page's width that one of its boards takes. */
const BOARD_SHARE = 0.42;

/** The side of a cell that makes the example's board `length` wide and high, or else the smallest side allowed. */
function sideFor(design: Design, example: Puzzle, length: number): number {
  return Math.max(legibleSide(design, example) * ROOM_FOR_MARKS, (length - 2 * FRAME) / example.width);
}

/** The example and its solution, side by side if there is room. They are made smaller to fit in `height`. */
function beforeAndAfter(design: Design, example: Puzzle, height: number): Block[] {
  const { type, styles, page, words } = design;
  const { note, body } = styles;
  const [space, gap, captionHeight] = [body.leading * 1.4, body.size * 1.6, note.leading * 1.4];
  const side = sideFor(
    design,
    example,
    Math.min(page.area.width * BOARD_SHARE, height - space - captionHeight),
  );
  const length = example.width * side + 2 * FRAME;
  const figures: [Grid, string][] = [
    [example.givens, words.start],
    [prove(example).solution, words.pack.solution],
  ];
  const rows = 2 * length + gap <= page.area.width ? [figures] : figures.map((figure) => [figure]);
  const between = Math.max(gap, (page.area.width - 2 * length) / 2.4);
  return rows.map((row) => ({
    height: length + captionHeight,
    space,
    draw: (x, y) =>
      row.flatMap(([grid, caption], index) => {
        const left = x + (page.area.width + between) / 2 + (index - row.length / 2) * (length + between);
        return [
          ...drawBookBoard(design, example, grid, { x: left + FRAME, y: y + FRAME, side }),
          ...type.line(caption, note, {
            x: left + length / 2,
            y: y + length + note.leading * 1.1,
            anchor: 'middle',
          }),
        ];
      }),
  }));
}

/** One step of the example: the board with the hint's marks, at most `length` high, and the hint's words. */
function stepBlocks(
  design: Design,
  example: Puzzle,
  { grid, step, heading, text }: Step,
  length: number,
): Block[] {
  const { type, styles, page } = design;
  const { body, strong, label } = styles;
  const margin = coordinatesRoom(example, label.size).top;
  const side = sideFor(design, example, Math.min(length, page.area.width * BOARD_SHARE) - margin);
  const size = margin + example.width * side + 2 * FRAME;
  const marked = { hint: step, coordinates: { size: label.size } };
  const board: Block = {
    height: size,
    space: body.leading,
    keepWithNext: true,
    draw: (x, y) =>
      drawBookBoard(design, example, grid, { x: x + margin + FRAME, y: y + margin + FRAME, side }, marked),
  };
  const indent = size + body.size * 1.2;
  const column = page.area.width - indent;
  if (column < NARROWEST_COLUMN * body.size) {
    return [
      board,
      ...paragraph(design, heading, strong, { space: body.size * 0.7, heading: true }),
      ...paragraph(design, text, body),
    ];
  }
  const [headingLines, lines] = [type.wrap(heading, strong, column), type.wrap(text, body, column)];
  const headingBaseline = margin + FRAME + strong.size * 0.7;
  const textTop = headingBaseline + (headingLines.length - 0.5) * strong.leading;
  return [
    {
      height: Math.max(size, textTop + lines.length * body.leading),
      space: board.space,
      draw: (x, y, facts) => [
        ...board.draw(x, y, facts),
        ...type.lines(headingLines, strong, { x: x + indent, y: y + headingBaseline }),
        ...type.lines(lines, body, { x: x + indent, y: y + textTop + ascent(body) }),
      ],
    },
  ];
}

/** A hint, and the board before it. */
interface Step {
  grid: Grid;
  step: Hint;
  heading: string;
  text: string;
}

function firstSteps({ book: { locale, symbols }, words }: Design, example: Puzzle, count: number): Step[] {
  let position: Position = { grid: example.givens };
  return Array.from({ length: count }, (_, index) => {
    const step = hint(example, position, { locale, symbols });
    const { grid } = position;
    position = applyHint(example, position, step);
    const text = index === count - 1 ? `${step.text} ${words.finish}` : step.text;
    return { grid, step, text, heading: `${words.step(index + 1)}\u00a0· ${step.title}` };
  });
}

function subheading(design: Design, content: string): Block[] {
  const { subheading: style, body } = design.styles;
  return paragraph(design, content, style, { space: body.leading * 1.2, heading: true });
}

/** The example's first steps: three if a page holds them, and otherwise two. */
function workedExample(design: Design, example: Puzzle, name: string): Block[] {
  const { styles, words, page } = design;
  const { body } = styles;
  const title = words.kinds.size > 1 ? `${words.example}\u00a0· ${name}` : words.example;
  const opening = [
    ...subheading(design, title),
    ...paragraph(design, words.exampleKey, body, { space: body.size * 0.4 }),
  ];
  const withSteps = (count: number): Block[] => {
    const length = (page.area.height - heightOf(opening)) / count - body.leading - 1;
    const steps = firstSteps(design, example, count);
    return [...opening, ...steps.flatMap((step) => stepBlocks(design, example, step, length))];
  };
  const three = withSteps(3);
  return heightOf(three) <= page.area.height ? three : withSteps(2);
}

/**
 * The rules of each kind of puzzle in the book, and a worked example. Each has a page of its own if all fit on one.
 * Otherwise they run on, since a part that spills over would leave its last page nearly empty.
 */
export function howToPlayPages(design: Design): PlannedPage[] {
  const { book, words, styles, page } = design;
  const { body } = styles;
  const heading = sectionHeading(design, words.howToPlay);
  const promise = paragraph(design, book.stars ? `${words.promise} ${words.stars}` : words.promise, body);
  const parts = [...words.kinds].flatMap(([name, puzzles], index) => {
    const example = exampleFor(puzzles[0]);
    const rules = [
      ...(index === 0 ? promise : []),
      ...subheading(design, name),
      ...rulesOf(puzzles, book.symbols, words.pack).flatMap((sentence) =>
        paragraph(design, sentence, body, { space: body.size * 0.4, bullet: true }),
      ),
    ];
    const room = page.area.height - heightOf(index === 0 ? [...heading, ...rules] : rules) - 1;
    return [[...rules, ...beforeAndAfter(design, example, room)], workedExample(design, example, name)];
  });
  const allFit = parts.every(
    (part, index) => heightOf(index === 0 ? [...heading, ...part] : part) <= page.area.height,
  );
  const blocks = parts.flatMap(([first, ...rest], index) => [
    { ...first, startsPage: allFit && index > 0 },
    ...rest,
  ]);
  return flowSection(design, words.howToPlay, blocks);
}
