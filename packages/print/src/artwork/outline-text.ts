import { ANCHOR_SHARE, cubicCurve, type PathCommand, type Shape, type Text } from '../shape';
import { INTER_GLYPHS } from './inter-glyphs';

/** A glyph's outline with its origin at `x` and `y`. */
function pathOf(glyph: string, x: number, y: number, scale: number): PathCommand[] {
  let pen = [x, y];
  return Array.from(glyph.matchAll(/([MLQZ])([^MLQZ]*)/g), ([, verb, numbers]): PathCommand => {
    if (verb === 'Z') return ['Z'];
    const points = numbers
      .split(' ')
      .map((units, index) => (index % 2 === 0 ? x + Number(units) * scale : y - Number(units) * scale));
    const from = pen;
    pen = points.slice(-2);
    if (verb === 'M' || verb === 'L') return [verb, ...points];
    return cubicCurve(from, points, pen);
  });
}

/** A value, coordinate or hint's figure as a filled outline, where the font would have set it. */
export function outlineText({ text, x, y, size, face, anchor, grey }: Text): Shape {
  const scale = size / 1000;
  const glyphs = [...text].map(
    (character) => INTER_GLYPHS[face === 'semibold' ? face : 'regular'][character],
  );
  const widths = glyphs.map((glyph) => parseInt(glyph, 10) * scale);
  const widthOfFirst = (count: number): number => widths.slice(0, count).reduce((sum, one) => sum + one, 0);
  const left = x - widthOfFirst(glyphs.length) * ANCHOR_SHARE[anchor];
  const path = glyphs.flatMap((glyph, index) => pathOf(glyph, left + widthOfFirst(index), y, scale));
  return { kind: 'outline', path, grey };
}
