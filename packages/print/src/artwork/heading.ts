import { fitHeading, HEADING_LEADING } from '../text/fit';
import { text, type Shape } from '../shape';

/** The viewer chooses the font, so widths can only be estimated; these err on the wide side. */
function estimateWidth(line: string): number {
  let width = 0;
  for (const character of line) {
    if (/[ .,:;!'il]/.test(character)) width += 0.36;
    else if (/[a-ln-vx-z\d]/.test(character)) width += 0.68;
    else if (/[A-LN-VX-Z]|[^\P{Ll}mw]/u.test(character)) width += 0.85;
    else width += 1.15;
  }
  return width;
}

/** A title centred over cells of this `side` and total `width`, and the `y` at which the board may begin. */
export function drawHeading(
  title: string,
  { x, y, width, side }: { x: number; y: number; width: number; side: number },
): { shapes: Shape[]; bottom: number } {
  const { size, lines } = fitHeading(title, { width, height: 2 * side, largest: side / 2 }, estimateWidth);
  const baseline = (line: number): number => y + size + line * size * HEADING_LEADING;
  return {
    shapes: lines.map((line, index) =>
      text(line, { x: x + width / 2, y: baseline(index), size, face: 'semibold', anchor: 'middle' }),
    ),
    bottom: Math.ceil(baseline(lines.length - 1) + side / 3),
  };
}
