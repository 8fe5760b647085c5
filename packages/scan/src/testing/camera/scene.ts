import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Picture } from '../../picture';
import type { Chance } from '../chance';
import { hsl } from '../colours';
import type { Page } from '../page';
import { grown, Pen, type Box } from '../pen';
import { drawProse } from '../prose';
import { pictureOf } from '../shot';
import { pickFont } from '../typefaces';

function drawTable(pen: Pen, area: Box, chance: Chance): void {
  const [hue, saturation] = chance.pick([
    [28, 45],
    [35, 30],
    [0, 0],
    [210, 20],
  ]);
  const lightness = chance.between(15, 70);
  pen.fill(grown(area, 1), hsl(hue, saturation, lightness));
  const slant = chance.within(0.3) * area.width;
  for (let streak = 0; streak < 40; streak++) {
    const y = area.top + chance.between(-0.2, 1.2) * area.height;
    const colour = hsl(hue, saturation, lightness + chance.within(5));
    pen.line(area.left, y, area.left + area.width, y + slant, {
      colour,
      width: chance.between(0.002, 0.02) * area.width,
    });
  }
}

/** The print on the back of thin paper: text, or another board. */
function drawBack(context: SKRSContext2D, pen: Pen, { paper, subject }: Page, chance: Chance): void {
  context.save();
  context.globalAlpha = chance.between(0.03, 0.09);
  context.scale(-1, 1);
  if (chance.happens(0.3)) {
    pen.moved(chance.within(1.5) - subject.width, chance.within(1.5), () => subject.drawNeighbour(pen));
  } else {
    const type = {
      font: pickFont(chance),
      colour: 'black',
      height: paper.width * chance.between(0.014, 0.03),
    };
    drawProse(pen, chance, { ...paper, left: -paper.left - paper.width }, type);
  }
  context.restore();
}

/** The part of a page and of the table under it that lies in `area`, from straight above. */
export function drawScene(page: Page, area: Box, cell: number, chance: Chance): Picture {
  const { paper, subject } = page;
  const canvas = createCanvas(Math.ceil(area.width * cell), Math.ceil(area.height * cell));
  const context = canvas.getContext('2d');
  const pen = new Pen(context, cell);
  context.translate(-area.left * cell, -area.top * cell);
  drawTable(pen, area, chance);
  pen.fill(paper, subject.theme.ground);
  // The outline of the paper is still the current path.
  context.clip();
  if (!subject.theme.dark && chance.happens(0.5)) drawBack(context, pen, page, chance);
  page.draw(pen);
  return pictureOf(canvas);
}
