import { hsl } from '../colours';
import type { Drawing } from '../style';
import { pickFont } from '../typefaces';

/** Draws a piece around the pen's origin. */
export type DrawPiece = (piece: number) => void;
/** Chooses how the pieces of one board look. */
export type Pieces = (drawing: Drawing) => DrawPiece;

/** @param glyphs Those of 0 and of 1. */
export function letters(glyphs: string): Pieces {
  return ({ pen, chance, theme }) => {
    const font = pickFont(chance);
    const height = Math.max(chance.between(0.38, 0.62), 9 * pen.pixel);
    const colours = chance.happens(0.15) ? [theme.accent(215), theme.accent(5)] : [theme.ink, theme.ink];
    const [x, y] = [chance.within(0.025), chance.within(0.045)];
    return (piece) => pen.text(glyphs[piece], x, y, { font, height, colour: colours[piece] });
  };
}

export const crossesAndRings: Pieces = (drawing) => {
  const { pen, chance, theme } = drawing;
  if (chance.happens(0.6)) return letters('OX')(drawing);
  const reach = chance.between(0.18, 0.26);
  const stroke = { colour: theme.ink, width: chance.between(0.05, 0.1), round: true };
  return (piece) => {
    if (piece === 0) return pen.ring(0, 0, reach * 1.1, stroke);
    pen.line(-reach, -reach, reach, reach, stroke);
    pen.line(-reach, reach, reach, -reach, stroke);
  };
};

export const discsAndRings: Pieces = ({ pen, chance, theme }) => {
  const radius = chance.between(0.23, 0.35);
  const width = chance.between(0.04, 0.11);
  const colours = chance.happens(0.3) ? [theme.accent(20), theme.accent(220)] : [theme.ink, theme.ink];
  return (piece) => {
    if (piece === 1) pen.disc(0, 0, radius, colours[1]);
    else pen.ring(0, 0, radius - width / 2, { colour: colours[0], width });
  };
};

export const blackAndWhiteDiscs: Pieces = ({ pen, chance }) => {
  const radius = chance.between(0.3, 0.41);
  const black = hsl(0, 0, chance.between(0, 18));
  const width = chance.between(0.018, 0.04);
  return (piece) => {
    pen.disc(0, 0, radius, piece === 1 ? black : 'white');
    pen.ring(0, 0, radius, { colour: black, width });
  };
};

export const sunsAndMoons: Pieces = ({ pen, chance }) => {
  const radius = chance.between(0.24, 0.33);
  const sun = hsl(chance.between(30, 46), 95, chance.between(50, 58));
  const moon = hsl(chance.between(210, 255), 70, chance.between(42, 60));
  const rays = chance.happens(0.5);
  const outline = crescent(radius, chance.between(0.05, 0.4), chance.between(0, 0.9));
  return (piece) => {
    if (piece === 0) return pen.polygon(outline, moon);
    pen.disc(0, 0, rays ? radius * 0.58 : radius, sun);
    if (!rays) return pen.ring(0, 0, radius, { colour: hsl(25, 80, 45), width: 0.03 });
    for (let ray = 0; ray < 8; ray++) {
      const [x, y] = [radius * Math.cos((ray * Math.PI) / 4), radius * Math.sin((ray * Math.PI) / 4)];
      pen.line(0.82 * x, 0.82 * y, 1.08 * x, 1.08 * y, { colour: sun, width: 0.05, round: true });
    }
  };
};

/** @param hollow How far its inner edge lies from the middle, as a share of the radius. */
function crescent(radius: number, hollow: number, turn: number): [number, number][] {
  const horn = 0.68 * Math.PI;
  const steps = Array.from({ length: 25 }, (_, step) => step / 12 - 1);
  const outer = steps.map((along) => [Math.cos(along * horn), Math.sin(along * horn)]);
  const inner = steps.map((along) => [
    Math.cos(horn) + (hollow - Math.cos(horn)) * Math.cos((along * Math.PI) / 2),
    -Math.sin(horn) * Math.sin((along * Math.PI) / 2),
  ]);
  return [...outer, ...inner].map(([x, y]) => [
    radius * (x * Math.cos(turn) - y * Math.sin(turn)),
    radius * (x * Math.sin(turn) + y * Math.cos(turn)),
  ]);
}
