// Describes a what-if as a step, with only those forced digits that its dead end depends on.
import { digitsOf, NONE, type Bitboard } from '../bitboard';
import type { DeadEnd, Link, Placement, WhatIfStep } from '../step';
import { hasTwoCandidates, otherCandidate, suppose } from '../techniques/what-if';
import { deadEndPremises, linkPremises, rulesOut } from './premises';
import { deadEndsIn } from './basics';

/**
 * A trial is a supposed digit and the singles that follow. One with no dead end may fill the whole board, so
 * trials are first cut off after this many digits, and run in full only if that finds no short chain.
 */
const SHORT_TRIAL = 24;

/** A candidate that must be gone, and the index of the first digit of a trial that takes it away. */
interface Premise extends Placement {
  cause: number;
}

/** Finds, for the candidates that are still on the board, what takes them away in `trial`. */
function withCauses(board: Bitboard, trial: Placement[], candidates: Placement[]): Premise[] {
  const premises: Premise[] = [];
  for (const candidate of candidates) {
    const { cell, value } = candidate;
    if ((board.candidates[cell] & (1 << value)) === 0) continue;
    const cause = trial.findIndex((placed) => rulesOut(board, placed, candidate));
    premises.push({ cell, value, cause: cause < 0 ? trial.length : cause });
  }
  return premises;
}

/**
 * The link for the digit at `index` of a trial. If it is both a naked and a hidden single, the link names the
 * one that held earlier in the trial.
 */
function linkAt(board: Bitboard, trial: Placement[], index: number): { link: Link; premises: Premise[] } {
  const [naked, hidden] = (['naked-single', 'hidden-single'] as const).map((technique) => {
    const link = { technique, cell: trial[index].cell, value: trial[index].value };
    const premises = withCauses(board, trial, linkPremises(board, link));
    return { link, premises, since: premises.reduce((last, { cause }) => Math.max(last, cause), 0) };
  });
  return hidden.since < naked.since ? hidden : naked;
}

/**
 * The forced digits of a trial, which starts with the supposition, that its dead end cannot do without.
 * `null` if they are more than `longest`.
 */
function trimChain(board: Bitboard, trial: Placement[], deadEnd: DeadEnd, longest: number): Link[] | null {
  const chain: Link[] = [];
  let open = withCauses(board, trial, deadEndPremises(board, deadEnd));
  for (let index = trial.length - 1; index > 0; index--) {
    if (!open.some(({ cause }) => cause === index)) continue;
    if (chain.length === longest) return null;
    const { link, premises } = linkAt(board, trial, index);
    chain.push(link);
    open = open.filter((premise) => !rulesOut(board, link, premise)).concat(premises);
  }
  return chain.reverse();
}

function whatIf(
  board: Bitboard,
  cell: number,
  value: number,
  mostForced: number,
  longest: number,
): WhatIfStep | null {
  const start = board.filledCount;
  const region = suppose(board, cell, value, mostForced);
  if (region === NONE) {
    board.rollBack();
    return null;
  }
  const trial: Placement[] = [];
  for (let i = start; i < board.filledCount; i++) {
    trial.push({ cell: board.trail[i], value: board.digits[board.trail[i]] });
  }
  const deadEnds = deadEndsIn(board, region);
  // The regions that were not searched yet may hold other dead ends, with shorter chains.
  for (let next = board.takeChanged(); next !== NONE; next = board.takeChanged()) {
    deadEnds.push(...deadEndsIn(board, next));
  }
  board.rollBack();
  const place = [{ cell, value: otherCandidate(board, cell, value) }];
  let best: WhatIfStep | null = null;
  for (const deadEnd of deadEnds) {
    const chain = trimChain(board, trial, deadEnd, longest);
    if (!chain || (best && best.chain.length <= chain.length)) continue;
    best = { technique: 'what-if', suppose: { cell, value }, chain, deadEnd, place, eliminate: [] };
  }
  return best;
}

/** Both candidates of every cell that has two, in reading order. */
function suppositions(board: Bitboard): Placement[] {
  board.forgetChanged();
  const cells = board.emptyCells().filter((cell) => hasTwoCandidates(board, cell));
  return cells.flatMap((cell) => digitsOf(board.candidates[cell]).map((value) => ({ cell, value })));
}

/** Every supposition that meets a dead end. */
export function whatIfSteps(board: Bitboard): WhatIfStep[] {
  const all = board.digits.length;
  return suppositions(board).flatMap(({ cell, value }) => whatIf(board, cell, value, all, all) ?? []);
}

/**
 * The first what-if with the shortest chain found. It depends on the candidates alone, not on how they came
 * about. A known `solution` only saves time, since a true digit never leads to a dead end.
 */
export function shortestWhatIf(board: Bitboard, solution?: readonly number[]): WhatIfStep | null {
  const tries = suppositions(board).filter(({ cell, value }) => solution?.[cell] !== value);
  function shortest(mostForced: number): WhatIfStep | null {
    let best: WhatIfStep | null = null;
    for (const { cell, value } of tries) {
      const longest: number = best ? best.chain.length - 1 : mostForced + 1;
      if (longest >= 0) best = whatIf(board, cell, value, mostForced, longest) ?? best;
    }
    return best;
  }
  const first = shortest(SHORT_TRIAL);
  return first && first.chain.length <= SHORT_TRIAL / 4 ? first : shortest(board.digits.length);
}
