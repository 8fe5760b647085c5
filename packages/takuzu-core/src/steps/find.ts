// Finds steps in a position, by running each technique's search and then its description.
import type { Bitboard } from '../bitboard';
import { PIECES } from '../puzzle';
import type { CompletionStep, Placement, Step, Technique } from '../step';
import { isLineTechnique, TABLE, techniqueIds, type LineRows, type LineTechnique } from '../techniques';
import type { BasicSearch } from '../techniques/basics';
import type { Completions } from '../techniques/completions';

function forcesEmptyCell(board: Bitboard, line: number, search: BasicSearch): boolean {
  for (const kind of PIECES) {
    for (let word = 0; word < board.words; word++) {
      if (search(board, line, kind, word) & board.emptyMask(line, word)) return true;
    }
  }
  return false;
}

/** The pieces that every way to finish the selected line has. */
function agreedPieces(completions: Completions, line: number): Placement[] {
  return completions.analyse() ? completions.forcedPieces(line) : [];
}

/**
 * The twins and signs of the selected line that must be mentioned. One is left out if the conclusion `holds`
 * without it.
 */
export function neededFacts(
  board: Bitboard,
  completions: Completions,
  line: number,
  holds: () => boolean,
): Pick<CompletionStep, 'twins' | 'signs'> {
  let twins = [...completions.twins.subarray(0, completions.twinCount)];
  const avoid = (lines: number[]): void => {
    completions.twins.set(lines);
    completions.twinCount = lines.length;
  };
  for (const twin of twins) {
    const others = twins.filter((other) => other !== twin);
    avoid(others);
    if (holds()) twins = others;
  }
  avoid(twins);
  const signs = board.signsIn[line].filter((sign) => {
    completions.obeySign(sign, false);
    const isNeeded = !holds();
    completions.obeySign(sign, isNeeded);
    return isNeeded;
  });
  return { twins: twins.map((twin) => board.toLine(twin)), ...(signs.length > 0 && { signs }) };
}

/** The step that a line technique takes in a line, if it takes one. */
function lineSteps<Id extends LineTechnique>(
  board: Bitboard,
  completions: Completions,
  line: number,
  id: Id,
  { search, describe }: LineRows[Id],
): Step[] {
  if (board.emptyCount(line) === 0 || !search.appliesTo(board, line)) return [];
  completions.select(line, search.avoidsTwins);
  const place = agreedPieces(completions, line);
  if (place.length === 0) return [];
  const facts = neededFacts(
    board,
    completions,
    line,
    () => agreedPieces(completions, line).length === place.length,
  );
  const room = board.leastRoom(line);
  const kind = board.room(line, 1) === room ? 1 : 0;
  const step = describe(id, { kind, room, line: board.toLine(line), ...facts, place });
  return step ? [step] : [];
}

/** A function that gives every use of a technique in one line. */
export function finderOf(
  board: Bitboard,
  completions: Completions,
  id: Exclude<Technique, 'what-if'>,
): (line: number) => Step[] {
  if (isLineTechnique(id)) return (line) => lineSteps(board, completions, line, id, TABLE[id]);
  const { search, describe } = TABLE[id];
  return (line) => (forcesEmptyCell(board, line, search) ? describe(board, line) : []);
}

/** Every use of a technique on a board that obeys the rules. */
export function stepsOf(board: Bitboard, completions: Completions, id: Technique): Step[] {
  if (id === 'what-if') return TABLE[id].describe(board);
  const stepsIn = finderOf(board, completions, id);
  const steps: Step[] = [];
  for (let line = 0; line < board.lineCount; line++) for (const step of stepsIn(line)) steps.push(step);
  return steps;
}

/** A step from the fullest line that has one, since that is the easiest to check by eye. */
function stepInFullestLine(board: Bitboard, stepsIn: (line: number) => Step[]): Step | null {
  let best: Step | null = null;
  let fewest = Infinity;
  for (let line = 0; line < board.lineCount; line++) {
    const empty = board.emptyCount(line);
    const step = empty > 0 && empty < fewest ? stepsIn(line).at(0) : undefined;
    if (!step) continue;
    best = step;
    fewest = empty;
  }
  return best;
}

/** A step of the simplest technique that has any. */
export function simplestStep(board: Bitboard, completions: Completions): Step | null {
  for (const id of techniqueIds()) {
    const step =
      id === 'what-if'
        ? TABLE[id].describeShortest(board)
        : stepInFullestLine(board, finderOf(board, completions, id));
    if (step) return step;
  }
  return null;
}
