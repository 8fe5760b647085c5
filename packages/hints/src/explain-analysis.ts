import type { Analysis, Conflict, Puzzle, Reason, Repair } from '@puzzles/games';
import { cellName, PuzzleError, type GameName } from '@puzzles/grid';
import { checkShape, gameOf } from '@puzzles/grid/internal';
import { sentenceWriter, type ExplainOptions } from './explain';
import type { AnalysisStatements } from './game-modules';
import { nameCells, nameRegion } from './names';
import { suguruStatements } from './suguru/analysis';
import { takuzuStatements } from './takuzu/analysis';
import { signsToObey, nameLine } from './takuzu/lines';
import type { Statement, Wording } from './wording';

/** An analysis in words. */
export interface AnalysisText {
  /** The verdict as a heading, such as "No solution". */
  title: string;
  /** Where and why. */
  text: string;
  /** What to do: a sentence that introduces the repairs, or else what to check. Empty for a proper puzzle. */
  advice: string;
  /** A sentence for each of the analysis's repairs, in the same order. */
  repairs: string[];
}

const STATEMENTS: { [Game in GameName]: AnalysisStatements<Game> } = {
  takuzu: takuzuStatements,
  suguru: suguruStatements,
};
const TITLES = {
  unique: 'verdictUnique',
  none: 'verdictNone',
  several: 'verdictSeveral',
  unknown: 'verdictUnknown',
} as const;
/** A longer list of cells is cut short. */
const MOST_NAMED = 8;

function statementsFor<Game extends GameName>(puzzle: Puzzle<Game>): AnalysisStatements<Game> {
  const game = gameOf<Game>(puzzle);
  checkShape(puzzle, game);
  return STATEMENTS[game];
}

/** Runs `write`, and takes any error in it to mean that the caller passed a malformed `what`. */
function refusingMalformed<Text>(what: string, write: () => Text): Text {
  try {
    return write();
  } catch {
    throw new PuzzleError('BAD_OPTION', `The ${what} must be one that @puzzles/games gave for this puzzle.`);
  }
}

function checkOnBoard({ width, height }: Puzzle, cells: readonly number[]): void {
  if (!cells.every((cell) => Number.isInteger(cell) && cell >= 0 && cell < width * height)) {
    throw new RangeError('A cell is not on the board.');
  }
}

/** The names to give, and how many are left out. A single extra name is given, since "1 other cell" is no shorter. */
function cutShort(names: string[]): [named: string[], more: number] {
  const more = names.length - MOST_NAMED;
  return more > 1 ? [names.slice(0, MOST_NAMED), more] : [names, 0];
}

function reasonStatement<Game extends GameName>(
  puzzle: Puzzle<Game>,
  reason: Reason<Game>,
  cells: number[],
): Statement {
  const names = nameCells(puzzle, cells);
  switch (reason.kind) {
    case 'conflict':
      return statementsFor(puzzle).conflict(puzzle, reason.conflict);
    case 'no-completion':
      return ['lineUnfinishable', nameLine(reason.line)];
    case 'no-candidate':
      return ['noDigitLeft', names[0]];
    case 'no-place':
      return ['noPlaceLeft', nameRegion(puzzle, cells), reason.digit];
    case 'digit-too-high':
      return ['digitTooHigh', names[0], reason.digit];
    case 'region-too-large':
      return ['regionTooLarge', names[0], reason.size];
    case 'exhausted-search':
      return ['searchFails'];
    case 'gave-up':
      return ['gaveUp'];
    case 'two-solutions':
      return ['solutionsDiffer', ...cutShort(names)];
  }
}

function repairStatement<Game extends GameName>(
  statements: AnalysisStatements<Game>,
  before: Puzzle<Game>,
  repair: Repair<Game>,
): Statement {
  const { change, cells, puzzle } = repair;
  const isRemoval = change === 'given' && puzzle.givens[cells[0]] === null;
  return isRemoval ? ['repairRemove', cellName(cells[0], puzzle.width)] : statements.repair(before, repair);
}

/** Puts the result of `analyse` into words, which claim no more than it knows. It runs no solver. */
export function explainAnalysis<Game extends GameName>(
  puzzle: Puzzle<Game>,
  analysis: Analysis<NoInfer<Game>>,
  wording: Wording,
  options: ExplainOptions = {},
): AnalysisText {
  const statements = statementsFor(puzzle);
  const say = sentenceWriter(wording, options);
  return refusingMalformed('analysis', () => {
    const { verdict, level, reason, cells, repairs, suspects } = analysis;
    const title = say([reason?.kind === 'region-too-large' ? 'verdictUnfinished' : TITLES[verdict]]);
    if (reason === null)
      return { title, text: say([level ? 'foundByLogic' : 'beyondTechniques']), advice: '', repairs: [] };
    checkOnBoard(puzzle, [...cells, ...suspects]);
    const toCheck: Statement =
      suspects.length > 0
        ? ['suspectGivens', ...cutShort(nameCells(puzzle, suspects))]
        : statements.compare(puzzle);
    const lead: Statement[] = 'deduced' in reason && reason.deduced ? [['reasoningFails']] : [];
    if (reason.kind === 'no-completion') lead.push(...signsToObey(puzzle, reason));
    return {
      title,
      text: [...lead, reasonStatement(puzzle, reason, cells)].map(say).join(' '),
      advice: say(repairs.length > 0 ? ['repairsFollow', repairs.length] : toCheck),
      repairs: repairs.map((repair) => say(repairStatement(statements, puzzle, repair))),
    };
  });
}

/** Puts one result of `conflicts` into a sentence. */
export function explainConflict<Game extends GameName>(
  puzzle: Puzzle<Game>,
  conflict: Conflict<Game>,
  wording: Wording,
  options: ExplainOptions = {},
): string {
  const statements = statementsFor(puzzle);
  const say = sentenceWriter(wording, options);
  return refusingMalformed('conflict', () => {
    checkOnBoard(puzzle, conflict.cells);
    return say(statements.conflict(puzzle, conflict));
  });
}
