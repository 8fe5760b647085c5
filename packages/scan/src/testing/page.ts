import type { Chance } from './chance';
import type { Theme } from './colours';
import { grown, type Box, type Pen, type Type } from './pen';
import { drawProse } from './prose';
import type { Drawing, Size } from './style';
import { pickFont } from './typefaces';

export const LAYOUTS = ['tight', 'title', 'article', 'framed', 'app', 'coordinates', 'neighbour'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A board, or whatever stands in its place, with its top left corner at the origin. */
export interface Subject extends Size {
  theme: Theme;
  draw: (pen: Pen) => void;
  /** Draws another of its kind. */
  drawNeighbour: (pen: Pen) => void;
}

/** A subject with all that is around it. Lengths are in cells. */
export interface Page {
  subject: Subject;
  paper: Box;
  /** Draws all but the paper. */
  draw: (pen: Pen) => void;
}

interface Setting extends Drawing {
  subject: Subject;
  board: Box;
  paper: Box;
  /** A tenth of the board's mean side, which type and gaps are measured in. */
  unit: number;
  type: Type;
}

const TITLES = [
  'Puzzle 128',
  'Daily puzzle',
  'No. 47  Medium',
  'BRAIN TRAINING',
  'Level 3',
  'Coffee break 10',
];
const BUTTONS = ['Undo', 'Hint', 'Notes', 'New', 'Check'];

function drawTitle({ pen, chance, theme, board, unit }: Setting, clearance = 0): void {
  const type = { font: pickFont(chance), colour: theme.ink, height: unit * chance.between(0.25, 0.5) };
  const y = -clearance - unit * chance.between(0.25, 0.5) - type.height / 2;
  if (chance.happens(0.25)) {
    pen.fill(
      { ...board, top: y - type.height * 0.85, height: type.height * 1.7 },
      theme.accent(chance.between(0, 360)),
    );
    type.colour = theme.ground;
  }
  pen.text(chance.pick(TITLES), unit / 10, y, type, 'left');
}

function drawCaption({ pen, chance, board, unit, type }: Setting, clearance = 0): void {
  drawProse(pen, chance, { ...board, top: board.height + clearance + unit * 0.35, height: unit * 1.2 }, type);
}

function drawArticle(setting: Setting): void {
  const { pen, chance, theme, board, paper, unit, type } = setting;
  const gap = unit * chance.between(0.35, 0.7);
  const area = grown(paper, -unit / 2);
  const [right, bottom] = [board.width + gap, board.height + gap];
  drawTitle(setting);
  for (const box of [
    { ...area, width: -gap - area.left },
    { ...area, left: right, width: area.left + area.width - right },
    { ...board, top: area.top, height: -1.4 * unit - area.top },
    { ...board, top: bottom, height: area.top + area.height - bottom },
  ]) {
    if (box.width > unit) drawProse(pen, chance, box, type);
  }
  for (const x of [-gap / 2, right - gap / 2]) {
    if (chance.happens(0.4))
      pen.line(x, area.top, x, area.top + area.height, { colour: theme.ink, width: unit / 70 });
  }
}

function drawFrame(setting: Setting): void {
  const { pen, chance, theme, board, unit } = setting;
  const gap = unit * chance.between(0.2, 0.7);
  const colour = chance.pick([theme.ink, theme.accent(chance.between(0, 360))]);
  pen.outline(grown(board, gap), { colour, width: unit * chance.between(0.02, 0.1) }, chance.pick([0, gap]));
  drawTitle(setting, gap);
  drawCaption(setting, gap);
}

function drawApp(setting: Setting): void {
  const { pen, chance, theme, board, paper, unit, type } = setting;
  pen.fill({ ...paper, height: unit * 0.8 }, theme.accent(chance.between(0, 360)));
  pen.text('12:07', board.width / 2, paper.top + unit * 0.4, {
    ...type,
    colour: theme.ground,
    height: unit * 0.3,
  });
  drawTitle(setting);
  const outlined = chance.happens(0.5);
  let top = board.height + unit * chance.between(0.4, 0.9);
  for (const labels of chance.shuffle([[...'123456789'].slice(0, chance.whole(5, 9)), BUTTONS])) {
    const step = board.width / labels.length;
    const height = Math.min(step * 0.88, unit * 1.2);
    labels.forEach((label, at) => {
      const key = { left: (at + 0.06) * step, top, width: step * 0.88, height };
      if (outlined) pen.outline(key, { colour: theme.tone(0.5), width: unit / 40 }, height / 6);
      else pen.fill(key, theme.tone(0.13), height / 6);
      pen.text(label, (at + 0.5) * step, top + height / 2, {
        ...type,
        height: height * (label.length > 1 ? 0.2 : 0.45),
      });
    });
    top += height + unit * 0.3;
  }
}

function drawCoordinates({ pen, chance, theme, board, type }: Setting): void {
  const small = { ...type, colour: theme.tone(chance.between(0.55, 1)), height: chance.between(0.2, 0.34) };
  const gap = chance.between(0.32, 0.5);
  for (let x = 0; x < board.width; x++) pen.text(String.fromCharCode(65 + x), x + 0.5, -gap, small);
  for (let y = 0; y < board.height; y++) pen.text(String(y + 1), -gap - 0.05, y + 0.5, small);
}

function drawNeighbour(setting: Setting): void {
  const { pen, chance, subject, board, unit } = setting;
  const gap = Math.max(unit * chance.between(0.7, 1.4), 0.6);
  const [x, y] = chance.pick([
    [board.width + gap, 0],
    [-board.width - gap, 0],
    [0, board.height + gap],
  ]);
  drawTitle(setting);
  pen.moved(x, y, () => subject.drawNeighbour(pen));
}

const SURROUNDINGS: Record<Layout, ((setting: Setting) => void)[]> = {
  tight: [],
  title: [drawTitle, drawCaption],
  article: [drawArticle],
  framed: [drawFrame],
  app: [drawApp],
  coordinates: [drawCoordinates],
  neighbour: [drawNeighbour],
};

function paperAround(board: Box, unit: number, layout: Layout, chance: Chance): Box {
  if (layout === 'tight') return grown(board, chance.between(0.06, 0.35));
  // Less than half of a neighbour shows, so there is no question which board is meant.
  const most = layout === 'neighbour' ? 0.7 * unit + 0.4 * Math.min(board.width, board.height) : 5 * unit;
  const least = layout === 'neighbour' || layout === 'article' ? 0.6 * most : Math.max(1.8 * unit, 0.9);
  const [left, top, right, bottom] = [0, 1, 2, 3].map(() => chance.between(least, most));
  if (layout === 'app') {
    const side = unit * chance.between(0.2, 1);
    return {
      left: -side,
      top: -2.4 * unit,
      width: board.width + 2 * side,
      height: board.height + 6.4 * unit,
    };
  }
  return { left: -left, top: -top, width: left + board.width + right, height: top + board.height + bottom };
}

export function layOut(subject: Subject, layout: Layout, chance: Chance): Page {
  const { width, height, theme } = subject;
  const board = { left: 0, top: 0, width, height };
  const unit = Math.sqrt(width * height) / 10;
  const paper = paperAround(board, unit, layout, chance);
  const type = { font: pickFont(chance), colour: theme.tone(0.9), height: unit * chance.between(0.15, 0.24) };
  return {
    subject,
    paper,
    draw: (pen) => {
      for (const draw of SURROUNDINGS[layout])
        draw({ pen, chance, theme, subject, board, paper, unit, type });
      subject.draw(pen);
    },
  };
}
