import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import type {
  CompletionStep,
  Grid,
  Line,
  Placement,
  Puzzle,
  TwinLinesStep,
  UnfinishableLine,
} from '@puzzles/takuzu-core';
import { cellsOf } from '../clue';
import { nameCells, nameSpan } from '../names';
import { opposite, type Statement } from '../wording';
import { stretchesLackingKind, type Argument, type Stretch } from './argument';
import { signsToObey, nameLine, shareOf } from './lines';
import { argueFromSigns, overfilledBySigns } from './signs';

/** With one piece of its kind left, that piece must lie in every such stretch at once. */
function lastPiece(puzzle: Puzzle, stretches: Stretch[], { kind, place }: CompletionStep): Argument | null {
  const places = stretches[0]?.empty.filter((cell) => stretches.every(({ empty }) => empty.includes(cell)));
  const rest = cellsOf(place).filter((cell) => !places?.includes(cell));
  if (!places?.length || (rest.length === 0 && places.length > 1)) return null;
  const evidence = stretches.flatMap(({ cells }) => cells);
  const reasons: Statement[] = [['lastGoesIn', nameCells(puzzle, places), kind, nameSpan(puzzle, evidence)]];
  if (rest.length > 0) reasons.push(['noneLeftFor', nameCells(puzzle, rest), kind]);
  return { place: place.filter(({ cell }) => places.length === 1 || rest.includes(cell)), evidence, reasons };
}

/** The most stretches that share no empty cell with each other, and do not contain the cell `spared`. */
function separateStretches(stretches: Stretch[], spared: number): Stretch[] {
  const chosen: Stretch[] = [];
  for (const stretch of stretches) {
    const taken = [spared, ...(chosen.at(-1)?.empty ?? [])];
    if (!stretch.empty.some((cell) => taken.includes(cell))) chosen.push(stretch);
  }
  return chosen;
}

/** Each of several separate stretches needs a piece of the scarce kind, which leaves none for the other cells. */
function onePerStretch(
  puzzle: Puzzle,
  stretches: Stretch[],
  { kind, room, place }: CompletionStep,
): Argument | null {
  let best: Argument | null = null;
  for (const spared of cellsOf(place)) {
    const separate = separateStretches(stretches, spared);
    const evidence = separate.flatMap(({ cells }) => cells);
    const rest = place.filter(({ cell }) => !evidence.includes(cell));
    if (separate.length !== room || rest.length <= (best?.place.length ?? 0)) continue;
    best = {
      place: rest,
      evidence,
      reasons: [
        ['eachNeedsOne', separate.map(({ cells }) => nameSpan(puzzle, cells)), kind],
        ['noneLeftFor', nameCells(puzzle, cellsOf(rest)), kind],
      ],
    };
  }
  return best;
}

/**
 * Argues that the opposite piece in one cell would leave no way to finish the line, or only copies of
 * finished lines.
 */
function byTryingTheOther(puzzle: Puzzle, grid: Grid, step: CompletionStep | TwinLinesStep): Argument {
  const line = cellsOfLine(puzzle, step.line);
  const copies = ({ cell, value }: Placement): Line[] =>
    step.twins.filter((twin) => grid[cellsOfLine(puzzle, twin)[line.indexOf(cell)]] !== value);
  // Trying the scarce kind leaves the fewest ways to think through.
  const effort = (piece: Placement): number =>
    2 * copies(piece).length + ('kind' in step && piece.value === step.kind ? 1 : 0);
  const easiest = step.place.reduce((best, piece) => (effort(piece) < effort(best) ? piece : best));
  const twins = copies(easiest);
  const cell = cellName(easiest.cell, puzzle.width);
  const tried = opposite(easiest.value);
  return {
    place: [easiest],
    evidence: [...line, ...twins.flatMap((twin) => cellsOfLine(puzzle, twin))],
    signs: step.signs,
    reasons: [
      ...signsToObey(puzzle, step),
      twins.length > 0
        ? ['onlyCopies', cell, tried, nameLine(step.line), twins.map(nameLine)]
        : ['noWayToFinish', cell, tried, nameLine(step.line)],
      ['soPiece', cell, easiest.value],
    ],
    compares: twins.length > 0,
    triesEveryWay: true,
  };
}

/** Argues from the room that a line has left. */
export function argueCompletion(puzzle: Puzzle, grid: Grid, step: CompletionStep): Argument {
  const line = cellsOfLine(puzzle, step.line);
  const { kind, room, place } = step;
  const held = line.filter((cell) => grid[cell] === kind);
  if (room === 0) {
    const rest = nameCells(puzzle, cellsOf(place));
    return { place, evidence: held, reasons: [['fullShare', nameLine(step.line), kind, held.length, rest]] };
  }
  const bySigns = step.signs && argueFromSigns(puzzle, grid, step);
  if (bySigns) return bySigns;
  const stretches = stretchesLackingKind(grid, line, step);
  const argument =
    (room === 1 ? lastPiece : onePerStretch)(puzzle, stretches, step) ?? byTryingTheOther(puzzle, grid, step);
  return {
    ...argument,
    evidence: [...argument.evidence, ...held],
    reasons: [['room', nameLine(step.line), kind, room], ...argument.reasons],
  };
}

/** Argues from the finished line that must not be copied. */
export function argueTwinLines(puzzle: Puzzle, grid: Grid, step: TwinLinesStep): Argument {
  const { place, twins } = step;
  const line = cellsOfLine(puzzle, step.line);
  const [ring, disc] = [0, 1].map((kind) => place.find(({ value }) => value === kind));
  // A line of odd length need not take one of each kind.
  if (!ring || !disc || line.length % 2 === 1 || step.signs) return byTryingTheOther(puzzle, grid, step);
  const [discName, ringName] = [disc, ring].map(({ cell }) => cellName(cell, puzzle.width));
  return {
    place,
    evidence: [...line, ...cellsOfLine(puzzle, twins[0])],
    reasons: [['swapOrCopy', nameLine(step.line), nameLine(twins[0]), discName, ringName]],
    compares: true,
  };
}

/** Says why a line cannot be finished: if possible, by more stretches that need a kind than it has room for. */
export function argueUnfinishable(
  puzzle: Puzzle,
  grid: Grid,
  deadEnd: UnfinishableLine,
): Pick<Argument, 'reasons' | 'signs'> {
  const { line, cells, twins, signs } = deadEnd;
  const name = nameLine(line);
  const kept = signsToObey(puzzle, deadEnd);
  if (twins.length > 0) return { reasons: [...kept, ['nowOnlyCopies', name, twins.map(nameLine)]], signs };
  for (const kind of [0, 1] as const) {
    const room = shareOf(puzzle, line, kind) - cells.filter((cell) => grid[cell] === kind).length;
    if (room === 0) continue;
    const separate = separateStretches(stretchesLackingKind(grid, cells, { kind }), -1).slice(0, room + 1);
    const spans = separate.map((stretch) => nameSpan(puzzle, stretch.cells));
    const needs: Pick<Argument, 'reasons' | 'signs'> | null =
      separate.length > room
        ? { reasons: [['eachNeedsOne', spans, kind]] }
        : overfilledBySigns(puzzle, grid, cells, kind, room);
    if (needs)
      return { ...needs, reasons: [['room', name, kind, room], ...needs.reasons, ['cannotFinish', name]] };
  }
  return { reasons: [...kept, ['lineUnfinishable', name]], signs };
}
