// Reasons with signs as a player does: some parts of a line take so many of a kind whichever way they go.
import { cellName } from '@puzzles/grid';
import { cellsOfLine } from '@puzzles/grid/internal';
import type { CompletionStep, Grid, Piece, Placement, Puzzle, Sign, SignStep } from '@puzzles/takuzu-core';
import { cellsOf } from '../clue';
import { nameCells, nameSpan } from '../names';
import { opposite, type Statement } from '../wording';
import { stretchesLackingKind, type Argument, type Stretch } from './argument';
import { nameLine, shareOf } from './lines';

/** A stretch that needs pieces of a kind, perhaps because of a sign: a `×` takes one of each kind, and an `=` with its neighbours two. */
type Need = Stretch & { sign?: Sign };

const piecesFor = (needs: readonly Need[]): number =>
  needs.reduce((sum, { sign }) => sum + (sign?.same ? 2 : 1), 0);

/** The signs of a line that stand between two empty cells. */
function openSigns({ signs = [] }: Puzzle, grid: Grid, line: number[]): Sign[] {
  return signs.filter(({ cells }) => cells.every((cell) => grid[cell] === null && line.includes(cell)));
}

/** Every part of a line that needs `kind`, in the order of their last empty cells. */
function needsIn(puzzle: Puzzle, grid: Grid, line: number[], kind: Piece): Need[] {
  const bySigns = openSigns(puzzle, grid, line).flatMap((sign) => {
    const at = line.indexOf(sign.cells[0]);
    const cells = sign.same ? [line[at - 1], ...sign.cells, line[at + 2]] : [...sign.cells];
    return cells.every((cell) => grid[cell] === null) ? [{ cells, empty: cells, sign }] : [];
  });
  return [...bySigns, ...stretchesLackingKind(grid, line, { kind })]
    .filter(({ empty }) => empty.length > 0)
    .sort((a, b) => Math.max(...a.empty) - Math.max(...b.empty));
}

/** The fewest needs that take the most pieces, and share no empty cell with each other or with `spared`. */
function largestChoice(needs: readonly Need[], spared: readonly number[]): Need[] {
  // Each choice takes more pieces than the one before, or as many with fewer needs.
  const choices: Need[][] = [[]];
  for (const need of needs) {
    if (need.empty.some((cell) => spared.includes(cell))) continue;
    const fitting = choices.filter((choice) =>
      choice.every(({ empty }) => Math.max(...empty) < need.empty[0]),
    );
    const [choice, best] = [[...fitting[fitting.length - 1], need], choices[choices.length - 1]];
    if ((piecesFor(choice) - piecesFor(best) || best.length - choice.length) > 0) choices.push(choice);
  }
  return choices[choices.length - 1];
}

function stateNeeds(
  puzzle: Puzzle,
  needs: readonly Need[],
  kind: Piece,
): Required<Pick<Argument, 'reasons' | 'evidence' | 'signs'>> {
  const spansOf = (same?: boolean): string[] =>
    needs.filter(({ sign }) => sign?.same === same).map(({ cells }) => nameSpan(puzzle, cells));
  const [crosses, plain] = [spansOf(false), spansOf()];
  const reasons = spansOf(true).map((span): Statement => ['equalsHoldsTwo', span, kind]);
  if (crosses.length > 0) reasons.push(['crossesHoldOne', crosses, kind]);
  if (plain.length > 0)
    reasons.push(plain.length > 1 ? ['eachNeedsOne', plain, kind] : ['stretchNeedsOne', plain[0], kind]);
  return {
    reasons,
    evidence: needs.flatMap(({ cells }) => cells),
    signs: needs.flatMap(({ sign }) => sign ?? []),
  };
}

/** Shows that a line needs one more of `kind` than its `room`, if its signs show that. */
export function overfilledBySigns(
  puzzle: Puzzle,
  grid: Grid,
  line: number[],
  kind: Piece,
  room: number,
): Pick<Argument, 'reasons' | 'signs'> | null {
  const needs = largestChoice(needsIn(puzzle, grid, line, kind), []);
  return piecesFor(needs) === room + 1 ? stateNeeds(puzzle, needs, kind) : null;
}

/** The shortest argument that a line has none of a kind left for some cells, or only one for an `=`. */
export function argueFromSigns(puzzle: Puzzle, grid: Grid, step: CompletionStep): Argument | undefined {
  const line = cellsOfLine(puzzle, step.line);
  const found: Argument[] = [];
  for (const kind of [step.kind, opposite(step.kind)]) {
    const held = line.filter((cell) => grid[cell] === kind);
    const room = shareOf(puzzle, step.line, kind) - held.length;
    const others = step.place.filter(({ value }) => value !== kind);
    const allNeeds = needsIn(puzzle, grid, line, kind);
    const argue = (spared: readonly number[], pair?: Sign): void => {
      const needs = largestChoice(allNeeds, spared);
      const { reasons, evidence, signs } = stateNeeds(puzzle, needs, kind);
      const place = others.filter(({ cell }) => (pair ? spared.includes(cell) : !evidence.includes(cell)));
      if (pair) signs.push(pair);
      if (piecesFor(needs) !== room - (pair ? 1 : 0) || place.length === 0 || signs.length === 0) return;
      const forced = nameCells(puzzle, cellsOf(place));
      const end: Statement = pair
        ? ['equalsTakesTwo', nameCells(puzzle, spared), kind, forced]
        : ['noneLeftFor', forced, kind];
      found.push({
        place,
        evidence: [...evidence, ...spared, ...held],
        signs,
        reasons: [['room', nameLine(step.line), kind, room], ...reasons, end],
      });
    };
    for (const { cell } of others) argue([cell]);
    for (const sign of openSigns(puzzle, grid, line)) if (sign.same) argue(sign.cells, sign);
  }
  return found.sort((a, b) => a.reasons.length - b.reasons.length || b.place.length - a.place.length)[0];
}

/** Why the pieces `place` of a `sign` or an `equal-pair` follow. */
export function argueSignStep(
  puzzle: Puzzle,
  { technique, cells, kind, signs }: SignStep,
  place: Placement[],
): Argument {
  const [{ cells: joined, same }] = signs;
  const from = cellName(cells[0], puzzle.width);
  const forced = nameCells(puzzle, cellsOf(place));
  const reason: Statement =
    technique === 'sign'
      ? ['acrossSign', from, kind, same, forced[0]]
      : ['equalPair', nameCells(puzzle, joined), from, kind, forced];
  return { place, evidence: [...cells, ...joined], signs, reasons: [reason] };
}
