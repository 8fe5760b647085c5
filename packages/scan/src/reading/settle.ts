import type { Puzzle } from '@puzzles/games';
import type { Verdict } from '@puzzles/games/internal';
import { ascending } from '../statistics';
import { Alternatives, changesOf, likeliestAnswers, type Alternative, type Change } from './alternatives';
import { cellsInConflict, cellsLeftOpen, chargeSetup, judgeByCounting, judgeThoroughly } from './judge';
import type { Budget } from './judge';
import { CLEAR, TOSS_UP, UNSURE, type Reading } from './reading';

/** A reading after the rules have been asked. */
export interface Settled {
  puzzle: Puzzle;
  /** The cells that a person should check, sorted. There is at least one unless the puzzle is proper. */
  doubts: number[];
  /** Whether the puzzle is known to have exactly one solution. */
  proper: boolean;
  /** The cost of the answers chosen. */
  cost: number;
}

/** The most that all changes may cost together. Among many unlikely readings, some are proper by chance. */
const MOST_COST = 16;
/** How many of the least sure answers, or of the cells left open, are pointed out when no reading is proper. */
const LEAST_SURE = 4;

/** Work, in cells examined: for the likeliest reading, for all others, for any one of them, and for rivals. */
const WORK = { likeliest: 2_000_000, search: 4_000_000, each: 400_000, rivals: 800_000 };

/** An alternative that makes a well-formed puzzle, under the rules that suit it best. */
interface Tried extends Alternative {
  puzzle: Puzzle;
  verdict: Verdict;
  /** The cells that break a rule. */
  broken: number[];
}

const BEST_FIRST: readonly Verdict[] = ['unique', 'unknown', 'several', 'none'];

/** Tries a reading's alternatives in turn, within one budget. */
class Search {
  readonly budget: Budget = { left: WORK.search };
  readonly first: Tried | null;
  private readonly reading: Reading;
  private readonly likeliest: number[];
  private readonly alternatives: Alternatives;
  private readonly cellCount: number;

  constructor(reading: Reading, changes: readonly Change[]) {
    this.reading = reading;
    this.likeliest = likeliestAnswers(reading.questions);
    this.alternatives = new Alternatives(reading.questions, changes);
    this.cellCount = 1 + Math.max(0, ...reading.questions.flatMap(({ cells }) => cells));
    this.first = this.attempt({ changes: [], cost: 0 }, (puzzle) => judgeThoroughly(puzzle, WORK.likeliest));
  }

  /** The next well-formed alternative that costs less than `limit`, while there is work left. */
  next(limit: number): Tried | null {
    while (this.budget.left > 0) {
      const alternative = this.alternatives.next(limit);
      if (!alternative) break;
      const tried = this.attempt(alternative, (puzzle) => judgeByCounting(puzzle, this.budget, WORK.each));
      if (tried) return tried;
    }
    return null;
  }

  private attempt(alternative: Alternative, judge: (puzzle: Puzzle) => Verdict): Tried | null {
    const answers = [...this.likeliest];
    for (const { question, answer } of alternative.changes) answers[question] = answer;
    chargeSetup(this.budget, this.cellCount);
    let best: Tried | null = null;
    for (const puzzle of this.reading.puzzlesOf(answers)) {
      const broken = cellsInConflict(puzzle);
      const verdict = broken.length > 0 ? 'none' : judge(puzzle);
      const order = best ? BEST_FIRST.indexOf(verdict) - BEST_FIRST.indexOf(best.verdict) : -1;
      if (order < 0) best = { ...alternative, puzzle, verdict, broken };
      if (verdict === 'unique') break;
    }
    this.alternatives.extend(alternative, best?.broken ?? []);
    return best;
  }
}

/** The changes that put a proper reading in doubt, given that it is the first that the search found. */
function doubtsOfProper(search: Search, chosen: Tried, changes: readonly Change[]): Change[] {
  const doubted = [...chosen.changes];
  const text = JSON.stringify(chosen.puzzle);
  const limit = chosen.cost + UNSURE;
  search.budget.left = WORK.rivals;
  for (let rival = search.next(limit); rival; rival = search.next(limit)) {
    if (rival.verdict === 'none' || rival.verdict === 'several') continue;
    if (JSON.stringify(rival.puzzle) !== text) doubted.push(...rival.changes);
  }
  // The rules vouch for an unsure answer only if the picture needed no mending and every rival was ruled out.
  const vouched = search.budget.left > 0 && chosen.changes.length === 0;
  return [...doubted, ...changes.filter(({ cost }) => cost < (vouched ? TOSS_UP : UNSURE))];
}

/** The changes worth a look when no reading is proper: all the unsure, and the least sure that are not clear. */
function doubtsOfImproper(chosen: Tried, changes: readonly Change[]): Change[] {
  const leastSure = changes.filter(({ cost }, rank) => cost < UNSURE || (cost < CLEAR && rank < LEAST_SURE));
  return [...chosen.changes, ...leastSure];
}

/** Where to look when no reading is proper though all is clear. A lost given is likeliest where solutions differ. */
function lastResort(
  { puzzle, verdict }: Tried,
  { questions }: Reading,
  changes: readonly Change[],
): number[] {
  const open = verdict === 'several' ? cellsLeftOpen(puzzle, WORK.likeliest) : [];
  if (open.length > 0) return open.slice(0, LEAST_SURE);
  return changes.length > 0 ? questions[changes[0].question].cells : [0];
}

/**
 * Chooses the likeliest answers that make a proper puzzle, or failing that, a well-formed one.
 * It gives `null` if it finds neither.
 */
export function settle(reading: Reading): Settled | null {
  const changes = changesOf(reading.questions);
  const search = new Search(
    reading,
    changes.filter(({ cost }) => cost < CLEAR),
  );
  let chosen = search.first;
  while (chosen?.verdict !== 'unique') {
    const tried = search.next(MOST_COST);
    if (!tried) break;
    if (!chosen || tried.verdict === 'unique') chosen = tried;
  }
  // Even a clear answer gives way if there is no puzzle at all otherwise.
  chosen ??= new Search(reading, changes).next(Infinity);
  if (!chosen) return null;

  const proper = chosen.verdict === 'unique';
  const doubted = proper ? doubtsOfProper(search, chosen, changes) : doubtsOfImproper(chosen, changes);
  const cells = new Set([
    ...(reading.doubts ?? []),
    ...chosen.broken,
    ...doubted.flatMap(({ question }) => reading.questions[question].cells),
  ]);
  const doubts = proper || cells.size > 0 ? cells : lastResort(chosen, reading, changes);
  return { puzzle: chosen.puzzle, doubts: [...doubts].sort(ascending), proper, cost: chosen.cost };
}
