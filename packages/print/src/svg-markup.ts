import { GREY, rounded, starCorners, type Shape } from './shape';

const FONTS = "Inter, 'Helvetica Neue', Arial, sans-serif";

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function colour(grey: number): string {
  const channel = Math.round(grey * 255).toString(16);
  return `#${channel.padStart(2, '0').repeat(3)}`;
}

function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`,
  );
  return `<${name}${written.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

function markup(shape: Shape): string {
  const paint = colour(shape.grey);
  switch (shape.kind) {
    case 'boxes': {
      const d = shape.boxes.map(({ x, y, width, height }) => {
        const [left, top, right, bottom] = [x, y, x + width, y + height].map(rounded);
        return `M${left} ${top}H${right}V${bottom}H${left}z`;
      });
      return d.length === 0 ? '' : element('path', { d: d.join(''), fill: paint });
    }
    case 'outline': {
      const d = shape.path
        .map(([verb, ...coordinates]) => verb + coordinates.map(rounded).join(' '))
        .join('');
      return d === '' ? '' : element('path', { d, fill: paint });
    }
    case 'lines': {
      const d = shape.segments
        .map((segment) => segment.map(rounded))
        .map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`)
        .join('');
      const stroke = { stroke: paint, 'stroke-width': shape.thickness, 'stroke-linecap': 'square' };
      return element('path', { d, fill: 'none', ...stroke });
    }
    case 'circle': {
      const stroke = { stroke: colour(GREY.ink), 'stroke-width': shape.thickness };
      return element('circle', { cx: shape.x, cy: shape.y, r: shape.radius, fill: paint, ...stroke });
    }
    case 'star': {
      const points = starCorners(shape)
        .map((corner) => corner.map(rounded).join(','))
        .join(' ');
      const stroke = {
        stroke: colour(GREY.ink),
        'stroke-width': shape.thickness,
        'stroke-linejoin': 'round',
      };
      return element('polygon', { points, fill: paint, ...stroke });
    }
    case 'text': {
      const { x, y, size, face, anchor, text } = shape;
      const font = { 'font-size': size, 'font-weight': face === 'semibold' ? 600 : 400 };
      return element('text', { x, y, ...font, 'text-anchor': anchor, fill: paint }, escaped(text));
    }
  }
}

/** What an SVG document says of itself. */
interface SvgHead {
  width: number;
  height: number;
  name: string;
  description?: string;
  /** The size on paper, with units. Without it, a unit of the drawing is a pixel. */
  printed?: { width: string; height: string };
  /** Whether to leave out the names of fonts, which some programs look for even in a file without text. */
  fontless?: boolean;
}

/** A drawing on white as an SVG document. It has no ids or styles, so any number can sit in one page. */
export function svgDocument(
  shapes: readonly Shape[],
  { width, height, name, description, printed, fontless }: SvgHead,
): string {
  const content = [
    element('title', {}, escaped(name)),
    ...(description ? [element('desc', {}, escaped(description))] : []),
    element('rect', { width, height, fill: colour(GREY.paper) }),
    ...shapes.map(markup).filter(Boolean),
  ];
  const picture = {
    ...(printed ?? { width, height }),
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    ...(!fontless && { 'font-family': FONTS }),
  };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', ...picture }, `\n${content.join('\n')}\n`)}\n`;
}
