import type { Puzzle } from '@puzzles/games';
import { grown, type Stroke } from '../pen';
import type { Drawing, SimulatedGame, Style } from '../style';
import { drawBorders, drawGivens, drawNotes, shadeSelection, tintRegions } from './parts';
import { makeSuguru } from './puzzle';

type Part = Style<'suguru'>['draw'];

function inOrder(...parts: Part[]): Part {
  return (puzzle, drawing) => parts.forEach((part) => part(puzzle, drawing));
}

/** Heavy borders over inner lines, which are thin and solid but for what `inner` changes. */
function heavyLines(inner: (drawing: Drawing) => Partial<Stroke>): Part {
  return (puzzle, drawing) => {
    const { pen, chance, theme } = drawing;
    const thin = { colour: theme.ink, width: pen.drawnWidth(chance.between(0.01, 0.028)), ...inner(drawing) };
    const width = Math.max(chance.between(0.05, 0.11), thin.width * 2.4);
    pen.innerLines(puzzle.width, puzzle.height, thin);
    drawBorders(puzzle, drawing, { colour: theme.ink, width });
  };
}

const greyLines = heavyLines(({ chance, theme }) => ({ colour: theme.tone(chance.between(0.25, 0.6)) }));

function brokenLines(dash: number, gap: number): Part {
  return heavyLines(({ pen, chance, theme }) => {
    const scale = chance.between(0.8, 1.3);
    const colour = theme.tone(chance.between(0.55, 1));
    return { colour, width: pen.drawnWidth(0.024 * scale), dash: [dash * scale, gap * scale] };
  });
}

const sameWidthLines: Part = (puzzle, drawing) => {
  const { pen, chance, theme } = drawing;
  const width = chance.between(0.028, 0.055);
  pen.innerLines(puzzle.width, puzzle.height, { colour: theme.tone(chance.between(0.18, 0.35)), width });
  drawBorders(puzzle, drawing, { colour: theme.ink, width });
};

const bordersAlone: Part = (puzzle, drawing) => {
  drawBorders(puzzle, drawing, { colour: drawing.theme.ink, width: drawing.chance.between(0.035, 0.1) });
};

const evenLines: Part = ({ width, height }, { pen, chance, theme }) => {
  const gaps = chance.happens(0.35);
  const stroke = gaps
    ? { colour: theme.ground, width: chance.between(0.03, 0.06) }
    : { colour: theme.tone(chance.between(0.5, 1)), width: chance.between(0.012, 0.03) };
  pen.innerLines(width, height, stroke);
  pen.outline({ left: 0, top: 0, width, height }, { ...stroke, width: stroke.width * chance.pick([1, 2]) });
};

const roundedLines: Part = (puzzle, drawing) => {
  const { pen, chance, theme } = drawing;
  const board = { left: 0, top: 0, width: puzzle.width, height: puzzle.height };
  const radius = chance.between(0.1, 0.25);
  const thin = pen.drawnWidth(chance.between(0.015, 0.025));
  pen.fill(grown(board, chance.pick([0, 0.2])), theme.tone(0.05), radius);
  pen.innerLines(puzzle.width, puzzle.height, {
    colour: theme.tone(chance.between(0.22, 0.35)),
    width: thin,
  });
  const width = Math.max(chance.between(0.05, 0.09), 2 * thin);
  drawBorders(
    puzzle,
    drawing,
    { colour: theme.accent(chance.between(170, 350)), width, round: true },
    radius,
  );
};

function sometimes(part: Part): Part {
  return (puzzle, drawing) => (drawing.chance.happens(0.3) ? part(puzzle, drawing) : undefined);
}

/** Each cell's region as its first cell, so that the labels do not matter. */
function layoutOf({ regions }: Puzzle<'suguru'>): string {
  return regions.map((region) => regions.indexOf(region)).join();
}

export const SUGURU: SimulatedGame<'suguru'> = {
  puzzle: makeSuguru,
  markings: layoutOf,
  styles: {
    'thin-lines': {
      draw: inOrder(
        heavyLines(({ theme }) => ({ colour: theme.ink })),
        drawGivens,
      ),
    },
    'grey-lines': { draw: inOrder(greyLines, drawGivens) },
    'dotted-lines': { draw: inOrder(brokenLines(0.028, 0.045), drawGivens) },
    'dashed-lines': { draw: inOrder(brokenLines(0.11, 0.075), drawGivens) },
    'same-width-lines': { draw: inOrder(sameWidthLines, drawGivens) },
    'tinted-regions': { draw: inOrder(tintRegions, greyLines, drawGivens) },
    'colour-alone': { draw: inOrder(tintRegions, evenLines, drawGivens) },
    notes: { draw: inOrder(greyLines, drawGivens, drawNotes) },
    'selected-cell': { draw: inOrder(shadeSelection, greyLines, drawGivens, sometimes(drawNotes)) },
    'dark-suguru': {
      dark: true,
      draw: inOrder(sometimes(tintRegions), greyLines, drawGivens, sometimes(drawNotes)),
    },
    'rounded-app': { draw: inOrder(roundedLines, drawGivens) },
    'borders-alone': { draw: inOrder(bordersAlone, drawGivens) },
  },
};
