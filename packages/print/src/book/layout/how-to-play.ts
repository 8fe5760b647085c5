import { prove, type Grid, type Position, type Puzzle } from '@puzzles/games';
import { applyHint, hint, type Hint } from '@puzzles/hints';
import { coordinatesRoom } from '../../draw-coordinates';
import { rulesOf } from '../../games';
import { exampleFor } from '../games';
import { drawBookBoard, FRAME, legibleSide, type Design, type PlannedPage } from './design';
import { ascent, flowSection, heightOf, paragraph, sectionHeading, type Block } from './flow';

/** Text beside a board needs a column of at least this many ems. With less, it goes under the board. */
const NARROWEST_COLUMN = 9.3;

/** The cell side with which the example's board is `length` wide and high, unless that leaves no room for a hint's marks. */
function sideFor(design: Design, example: Puzzle, length: number): number {
  return Math.max(legibleSide(design, example) * 1.13, (length - 2 * FRAME) / example.width);
}

/** The example and its solution, side by side if there is room. They are made smaller to fit in `height`. */
function beforeAndAfter(design: Design, example: Puzzle, height: number): Block[] {
  const { type, styles, page, words } = design;
  const { note, body } = styles;
  const [space, gap, captionHeight] = [body.leading * 1.4, body.size * 1.6, note.leading * 1.4];
  const side = sideFor(design, example, Math.min(page.area.width * 0.42, height - space - captionHeight));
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
  const side = sideFor(design, example, Math.min(length, page.area.width * 0.42) - margin);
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

function subheading(design: Design, content: string, startsPage: boolean): Block[] {
  const { subheading: style, body } = design.styles;
  const [first, ...rest] = paragraph(design, content, style, { space: body.leading * 1.2, heading: true });
  return [{ ...first, startsPage }, ...rest];
}

/** The example's first steps, on a page of their own: three, or two if their boards would otherwise be too small. */
function workedExample(design: Design, example: Puzzle, name: string): Block[] {
  const { styles, words, page } = design;
  const { body } = styles;
  const title = words.kinds.size > 1 ? `${words.example}\u00a0· ${name}` : words.example;
  const withSteps = (count: number, startsPage: boolean): Block[] => {
    const opening = [
      ...subheading(design, title, startsPage),
      ...paragraph(design, words.exampleKey, body, { space: body.size * 0.4 }),
    ];
    const length = (page.area.height - heightOf(opening)) / count - body.leading - 1;
    const steps = firstSteps(design, example, count);
    return [...opening, ...steps.flatMap((step) => stepBlocks(design, example, step, length))];
  };
  for (const count of [3, 2]) {
    const blocks = withSteps(count, true);
    if (heightOf(blocks) <= page.area.height) return blocks;
  }
  // If no page can hold it, it runs on from the rules.
  return withSteps(2, false);
}

/** The rules of each kind of puzzle in the book, and a worked example. On most trims they face each other. */
export function howToPlayPages(design: Design): PlannedPage[] {
  const { book, words, styles, page } = design;
  const { body } = styles;
  const promise = paragraph(design, book.stars ? `${words.promise} ${words.stars}` : words.promise, body);
  const kinds = [...words.kinds].flatMap(([name, puzzles], index) => {
    const example = exampleFor(puzzles[0]);
    const rules = [
      ...subheading(design, name, index > 0),
      ...rulesOf(puzzles, book.symbols, words.pack).flatMap((sentence) =>
        paragraph(design, sentence, body, { space: body.size * 0.4, bullet: true }),
      ),
    ];
    const above = index === 0 ? [...sectionHeading(design, words.howToPlay), ...promise, ...rules] : rules;
    return [
      ...rules,
      ...beforeAndAfter(design, example, page.area.height - heightOf(above) - 1),
      ...workedExample(design, example, name),
    ];
  });
  return flowSection(design, words.howToPlay, [...promise, ...kinds]);
}
