import { measures } from '../text/measures';
import { ANCHOR_SHARE, GREY, isInter, rounded, starCorners, type Shape, type Text } from '../shape';
import type { Typefaces } from './typeface';

const PATH_OPERATORS = { M: 'm', L: 'l', C: 'c', Z: 'h' };

/** A circle of radius 1 as four Bézier curves. It is the same text every time, so it compresses well. */
const UNIT_CIRCLE =
  '1 0 m 1 .5523 .5523 1 0 1 c -.5523 1 -1 .5523 -1 0 c -1 -.5523 -.5523 -1 0 -1 c .5523 -1 1 -.5523 1 0 c';

function numbers(...values: number[]): string {
  return values.map(rounded).join(' ');
}

function textOperators(shape: Text, pageHeight: number, typefaces: Typefaces): string {
  const { text, x, y, size, face, tracking = 0, anchor, grey } = shape;
  const typeface = typefaces[face];
  if (!typeface) throw new Error(`The ${face} font is not in this document.`);
  const kerned = typeface.file.measure(text);
  // Inter is laid out without kerning. If kerning makes a line wider than that, it is squeezed to fit.
  const across = size * (isInter(face) ? Math.min(1, measures[face](text) / kerned || 1) : 1);
  const width = kerned + tracking * ([...text].length - 1);
  const place = numbers(across, 0, 0, size, x - width * across * ANCHOR_SHARE[anchor], pageHeight - y);
  const shown = tracking ? `${tracking} Tc ${typeface.show(text)} 0 Tc` : typeface.show(text);
  return `BT ${grey} g /${face} 1 Tf ${place} Tm ${shown} ET`;
}

/**
 * The PDF operators that paint a shape on a page of this height. They are written as text because
 * pdf-lib's drawing calls keep several objects for every digit until the document is saved.
 */
export function operators(shape: Shape, pageHeight: number, typefaces: Typefaces): string {
  switch (shape.kind) {
    case 'boxes': {
      // Rounding edges rather than sizes leaves no seams between boxes that touch.
      const boxes = shape.boxes.map(({ x, y, width, height }) => {
        const [left, right, top, bottom] = [x, x + width, pageHeight - y, pageHeight - y - height].map(
          rounded,
        );
        return `${numbers(left, bottom, right - left, top - bottom)} re`;
      });
      return boxes.length === 0 ? '' : `${shape.grey} g ${boxes.join(' ')} f`;
    }
    case 'outline': {
      const path = shape.path.map(([verb, ...coordinates]) => {
        const upwards = coordinates.map((value, index) => (index % 2 === 0 ? value : pageHeight - value));
        return `${numbers(...upwards)} ${PATH_OPERATORS[verb]}`;
      });
      return path.length === 0 ? '' : `${shape.grey} g ${path.join(' ')} f`;
    }
    case 'lines': {
      const path = shape.segments.map(
        ([x1, y1, x2, y2]) => `${numbers(x1, pageHeight - y1)} m ${numbers(x2, pageHeight - y2)} l`,
      );
      return `${shape.grey} G ${numbers(shape.thickness)} w 2 J ${path.join(' ')} S`;
    }
    case 'circle': {
      const { x, y, radius, thickness, grey } = shape;
      const place = numbers(radius, 0, 0, radius, x, pageHeight - y);
      return `q ${place} cm ${GREY.ink} G ${grey} g ${numbers(thickness / radius)} w ${UNIT_CIRCLE} b Q`;
    }
    case 'star': {
      const path = starCorners(shape).map(
        ([x, y], index) => `${numbers(x, pageHeight - y)} ${index === 0 ? 'm' : 'l'}`,
      );
      return `q ${GREY.ink} G ${shape.grey} g ${numbers(shape.thickness)} w 1 j ${path.join(' ')} b Q`;
    }
    case 'text':
      return textOperators(shape, pageHeight, typefaces);
  }
}
