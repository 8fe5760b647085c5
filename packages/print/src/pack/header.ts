import { fitHeading, HEADING_LEADING, shorten, wrap } from '../text/fit';
import { GREY, text, type Box, type Shape } from '../shape';
import { measures } from '../text/measures';

/** What is drawn at the top of a page, and the `y` at which the boards may begin. */
export interface Header {
  shapes: Shape[];
  bottom: number;
}

/** The rules of one kind of puzzle, with its name where the title does not give it. */
export interface RulesText {
  name: string;
  text: string;
}

const SMALL = { size: 9, leading: 12.5 };
/** The most height that a title takes, and its largest size. */
const TITLE = { height: 46, largest: 22 };
/** The space above the line under a title, above each kind's rules, and above a running header's line. */
const SPACE_ABOVE = { titleLine: 9, rules: 4, runningLine: 6 };
const SPACE_UNDER_HEADER = 16;

function underline(area: Box, y: number, thickness: number, grey: number): Shape {
  return { kind: 'boxes', boxes: [{ x: area.x, y, width: area.width, height: thickness }], grey };
}

/** The header of a section's first page: its whole title, however long, and any rules. */
export function openingHeader(title: string, rules: readonly RulesText[], area: Box): Header {
  const { size, lines } = fitHeading(title, { width: area.width, ...TITLE }, measures.semibold);
  const baseline = (line: number): number => area.y + size + line * size * HEADING_LEADING;
  const shapes: Shape[] = lines.map((line, index) =>
    text(line, { x: area.x, y: baseline(index), size, face: 'semibold' }),
  );
  let y = baseline(lines.length - 1) + SPACE_ABOVE.titleLine;
  shapes.push(underline(area, y, 1, GREY.ink));

  const indent =
    Math.max(0, ...rules.map(({ name }) => (name ? measures.semibold(name) + 1 : 0))) * SMALL.size;
  for (const { name, text: sentences } of rules) {
    y += SPACE_ABOVE.rules;
    if (name)
      shapes.push(text(name, { x: area.x, y: y + SMALL.leading, size: SMALL.size, face: 'semibold' }));
    for (const line of wrap(sentences, (area.width - indent) / SMALL.size, measures.regular)) {
      y += SMALL.leading;
      shapes.push(text(line, { x: area.x + indent, y, size: SMALL.size }));
    }
  }
  return { shapes, bottom: y + SPACE_UNDER_HEADER };
}

/** The header of a later page: the title on one line, and the section's name if it has one. */
export function runningHeader(title: string, section: string, area: Box): Header {
  const style = { y: area.y + SMALL.size, size: SMALL.size, grey: GREY.quiet };
  const room = area.width / SMALL.size - measures.regular(section) - 2;
  const shapes = [
    text(shorten(title, room, measures.regular), { x: area.x, ...style }),
    ...(section ? [text(section, { x: area.x + area.width, anchor: 'end', ...style })] : []),
    underline(area, style.y + SPACE_ABOVE.runningLine, 0.5, GREY.line),
  ];
  return { shapes, bottom: style.y + SPACE_ABOVE.runningLine + SPACE_UNDER_HEADER };
}
