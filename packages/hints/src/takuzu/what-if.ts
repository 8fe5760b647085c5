import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import { findSteps } from '@puzzles/takuzu-core';
import type {
  Step,
  DeepWhatIfStep,
  Grid,
  Link,
  Piece,
  Placement,
  Puzzle,
  WhatIfStep,
} from '@puzzles/takuzu-core';
import { cellsOf, makeClueInParts, type Clue } from '../clue';
import { nameCells } from '../names';
import { opposite, type Statement } from '../wording';
import type { Argument } from './argument';
import { argueCompletion, argueTwinLines, argueUnfinishable } from './finish-line';
import { nameLine, rowOf, shareOf, brokenRuleStatement, brokenSigns } from './lines';
import { argueSignStep } from './signs';

type ChainStep = DeepWhatIfStep['chain'][number];

/** A what-if's links as steps. Links that follow each other for the very same reason share one. */
function stepsOfLinks(chain: readonly Link[]): ChainStep[] {
  const cause = ({ technique, line, cells, signs }: Link): string =>
    [technique, line.direction, cells, signs?.[0].cells].join();
  const steps: ChainStep[] = [];
  chain.forEach((link, index) => {
    const { cell, value, ...reason } = link;
    if (index === 0 || cause(chain[index - 1]) !== cause(link)) {
      const kind = link.technique === 'sign' && link.signs?.[0].same ? value : opposite(value);
      steps.push({ ...reason, kind, place: [] } as ChainStep);
    }
    steps[steps.length - 1].place.push({ cell, value });
  });
  return steps;
}

/** Why some of the pieces `place` of a step follow, on the grid that the chain has reached. */
function argueLink(puzzle: Puzzle, grid: Grid, step: ChainStep, place: Placement[]): Argument {
  if (step.technique === 'twin-lines') return argueTwinLines(puzzle, grid, { ...step, place });
  const { line, kind } = step;
  const share = shareOf(puzzle, line, kind);
  if ('room' in step) {
    const room = share - cellsOfLine(puzzle, line).filter((cell) => grid[cell] === kind).length;
    return argueCompletion(puzzle, grid, { ...step, room, place });
  }
  if ('signs' in step) return argueSignStep(puzzle, step, place);
  const forced = nameCells(puzzle, cellsOf(place));
  const reason: Statement =
    step.technique === 'count'
      ? ['shareForces', nameLine(line), kind, share, forced]
      : ['twoForce', nameCells(puzzle, step.cells), kind, forced];
  return { place, evidence: step.cells, reasons: [reason] };
}

/** Explains a what-if, deep or not, link by link, and names the rule that it breaks. The nudge points at `line`. */
export function whatIfClue(
  puzzle: Puzzle,
  start: Grid,
  step: WhatIfStep | DeepWhatIfStep,
  line = rowOf(puzzle, step.suppose.cell),
): Clue {
  const { technique, place, suppose, deadEnd } = step;
  const tried = cellName(suppose.cell, puzzle.width);
  const grid: (Piece | null)[] = [...start];
  grid[suppose.cell] = suppose.value;
  const links: Argument[] = [];
  for (const link of step.technique === 'what-if' ? stepsOfLinks(step.chain) : step.chain) {
    // One argument may prove only some of a line's pieces.
    for (let rest = link.place; rest.length > 0; rest = rest.filter(({ cell }) => grid[cell] === null)) {
      const argument = argueLink(puzzle, grid, link, rest);
      for (const { cell, value } of argument.place) grid[cell] = value;
      links.push(argument);
    }
  }
  const chain = links.flatMap((link) => link.place);
  const broken =
    deadEnd.rule === 'unfinishable'
      ? argueUnfinishable(puzzle, grid, deadEnd)
      : { reasons: [brokenRuleStatement(puzzle, deadEnd)], signs: brokenSigns(deadEnd) };
  let made = 0;
  return makeClueInParts(
    {
      kind: 'step',
      technique,
      area: cellsOfLine(puzzle, line),
      evidence: [...cellsOf(chain), ...links.flatMap((link) => link.evidence), ...deadEnd.cells],
      signs: [...links, broken].flatMap(({ signs = [] }) => signs),
      place,
      suppose,
      chain,
      deadEnd: deadEnd.cells,
    },
    ['tryInLine', nameLine(line)],
    [
      { reasons: [['supposePiece', tried, suppose.value]], chain: 0, strikes: 0 },
      ...links.map(({ reasons, place }) => ({ reasons, chain: (made += place.length), strikes: 0 })),
      {
        reasons: [...broken.reasons, ['soPiece', tried, opposite(suppose.value)]],
        chain: chain.length,
        strikes: 0,
      },
    ],
  );
}

/** A longer chain within a line is harder to follow than trying the line out. */
const LONGEST_IN_LINE = 10;

/** Explains a step of a line by the shortest what-if that stays within that line, if there is one. */
export function supposeInLine(puzzle: Puzzle, grid: Grid, step: Exclude<Step, WhatIfStep>): Clue | null {
  const line = cellsOfLine(puzzle, step.line);
  const isInLine = (cell: number): boolean => line.includes(cell);
  const givens = grid.map((value, cell) => (isInLine(cell) ? value : null));
  const signs = puzzle.signs?.filter(({ cells }) => cells.every(isInLine));
  const [shortest] = (findSteps({ ...puzzle, givens, signs }, { grid: givens }, 'what-if') as WhatIfStep[])
    .filter(
      ({ suppose, chain, deadEnd }) =>
        step.place.some(({ cell, value }) => cell === suppose.cell && value !== suppose.value) &&
        [...cellsOf(chain), ...deadEnd.cells].every(isInLine),
    )
    .sort((a, b) => a.chain.length - b.chain.length);
  if (!shortest || shortest.chain.length > LONGEST_IN_LINE) return null;
  return { ...whatIfClue(puzzle, grid, shortest, step.line), technique: step.technique };
}
