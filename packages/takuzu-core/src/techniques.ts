// The one table of techniques. Grading, generating and hinting all take theirs from here.
import type { Level } from '@puzzles/grid';
import { isAtMost, levelsOf } from '@puzzles/grid/internal';
import type { Bitboard } from './bitboard';
import type { Link, Step, Technique } from './step';
import { countSteps, equalPairSteps, gapSteps, pairSteps, signSteps } from './steps/basics';
import { completionStep, twinLinesStep, type LineFindings } from './steps/lines';
import { shortestWhatIf, whatIfSteps } from './steps/what-if';
import {
  acrossSign,
  besideEquals,
  besidePair,
  inGap,
  overShare,
  type BasicSearch,
} from './techniques/basics';
import type { LineSearch } from './techniques/completions';
import { meetsDeadEnd } from './techniques/what-if';

/** The techniques that a what-if's chain is made of. */
type BasicTechnique = Link['technique'];

/** The techniques that keep what all ways to finish a line agree on. A new technique is one of these. */
export type LineTechnique = Exclude<Technique, BasicTechnique | 'what-if'>;

interface BasicRow {
  /** For speed, `followBasics` runs these searches together, so every level includes them. */
  level: 'easy';
  search: BasicSearch;
  /** The steps in a line where the search has found something. */
  describe: (board: Bitboard, line: number) => Step[];
}

interface LineRow<Id> {
  level: Level;
  search: LineSearch;
  /** The step for what the search found, or `null` if that does not count as this technique. */
  describe: (technique: Id, found: LineFindings) => Step | null;
}

interface WhatIfRow {
  level: Level;
  search: typeof meetsDeadEnd;
  describe: typeof whatIfSteps;
  describeShortest: typeof shortestWhatIf;
}

/** The rows of the line techniques. */
export type LineRows = { [Id in LineTechnique]: LineRow<Id> };

/** Every technique in `Step`, by id, simplest first. Leaving one out does not compile. */
export const TABLE: Record<BasicTechnique, BasicRow> & LineRows & Record<'what-if', WhatIfRow> = {
  pair: { level: 'easy', search: besidePair, describe: pairSteps },
  gap: { level: 'easy', search: inGap, describe: gapSteps },
  sign: { level: 'easy', search: acrossSign, describe: signSteps },
  'equal-pair': { level: 'easy', search: besideEquals, describe: equalPairSteps },
  count: { level: 'easy', search: overShare, describe: countSteps },
  // With room for one more of a kind, that piece must go where it leaves no three of the other together.
  'last-of-kind': {
    level: 'medium',
    search: { appliesTo: (board, line) => board.leastRoom(line) === 1, avoidsTwins: false },
    describe: completionStep,
  },
  // A line's last two cells (on odd sizes, also its last one) may not be filled so as to copy a full line.
  'twin-lines': {
    level: 'hard',
    search: { appliesTo: (board, line) => board.emptyCount(line) <= 2, avoidsTwins: true },
    describe: twinLinesStep,
  },
  // With room for two more of a kind, those two must between them break up every three of the other.
  'two-of-kind': {
    level: 'hard',
    search: { appliesTo: (board, line) => board.leastRoom(line) === 2, avoidsTwins: false },
    describe: completionStep,
  },
  // Everything that the rules say about one line, however empty it is.
  'line-analysis': {
    level: 'expert',
    search: { appliesTo: () => true, avoidsTwins: true },
    describe: completionStep,
  },
  'what-if': {
    level: 'expert',
    search: meetsDeadEnd,
    describe: whatIfSteps,
    describeShortest: shortestWhatIf,
  },
};

/** Every technique with its level, simplest first. */
export const TECHNIQUES: Readonly<Record<Technique, Level>> = /* @__PURE__ */ levelsOf(TABLE);

/** The id of every technique, simplest first. */
export function techniqueIds(): Technique[] {
  return Object.keys(TABLE) as Technique[];
}

/** Whether a technique's row is one of `LineRows`. */
export function isLineTechnique(id: Technique): id is LineTechnique {
  return 'appliesTo' in TABLE[id].search;
}

/** What a solver may use besides the basics. */
export interface TechniqueSet {
  /** The searches of the line techniques, hardest first, since those apply to most lines. */
  lines: readonly LineSearch[];
  /** Whether any of those avoids twins. */
  avoidsTwins: boolean;
  whatIf: WhatIfRow | null;
}

const sets: Partial<Record<Level, TechniqueSet>> = {};

function makeSet(level: Level): TechniqueSet {
  const ids = techniqueIds().filter((id) => isAtMost(TABLE[id].level, level));
  const lines = ids.filter(isLineTechnique).map((id) => TABLE[id].search);
  return {
    lines: lines.reverse(),
    avoidsTwins: lines.some((search) => search.avoidsTwins),
    whatIf: ids.includes('what-if') ? TABLE['what-if'] : null,
  };
}

/** The techniques of `level` and the levels below it. */
export function techniquesUpTo(level: Level): TechniqueSet {
  return (sets[level] ??= makeSet(level));
}
