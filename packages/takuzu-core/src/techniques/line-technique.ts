import type { Board } from '../board';
import type { CompletionStep, Placement, TwinLinesStep } from '../step';
import type { Completions } from './completions';

/** A technique that keeps what all ways to finish a line agree on. */
export interface LineTechnique {
  id: (CompletionStep | TwinLinesStep)['technique'];
  /** Whether it may be used on a line that has empty cells. */
  appliesTo(board: Board, line: number): boolean;
  /** Whether it leaves out the ways that copy a full parallel line. */
  avoidsTwins: boolean;
}

function agreedPieces(board: Board, ways: Completions, line: number): Placement[] {
  const place: Placement[] = [];
  if (!ways.survey()) return place;
  for (let at = ways.nextForced(0); at >= 0; at = ways.nextForced(at + 1)) {
    place.push({ cell: board.cellAt(line, at), value: ways.pieceAt(at) });
  }
  return place;
}

/** The selected line's twins, less each one without which as many pieces still follow. */
function neededTwins(board: Board, ways: Completions, line: number, pieces: number): number[] {
  let needed = [...ways.twins.subarray(0, ways.twinCount)];
  for (const twin of needed) {
    const others = needed.filter((other) => other !== twin);
    ways.twins.set(others);
    ways.twinCount = others.length;
    if (agreedPieces(board, ways, line).length === pieces) needed = others;
  }
  return needed;
}

/** The step that a technique takes in a line, if it takes one. */
export function lineSteps(
  board: Board,
  ways: Completions,
  line: number,
  { id, appliesTo, avoidsTwins }: LineTechnique,
): (CompletionStep | TwinLinesStep)[] {
  if (board.emptyCount(line) === 0 || !appliesTo(board, line)) return [];
  ways.select(line, avoidsTwins);
  const place = agreedPieces(board, ways, line);
  if (place.length === 0) return [];
  const twins = neededTwins(board, ways, line, place.length).map((twin) => board.toLine(twin));
  const common = { line: board.toLine(line), twins, place };
  if (id === 'twin-lines') return twins.length > 0 ? [{ technique: id, ...common }] : [];
  const room = board.leastRoom(line);
  return [{ technique: id, kind: board.room(line, 1) === room ? 1 : 0, room, ...common }];
}
