// The one table of techniques. Grading, generating and hinting all take theirs from here.
import type { Level } from '@puzzles/grid';
import { isAtMost, levelsOf } from '@puzzles/grid/internal';
import type { Bitboard } from './bitboard';
import type { Link, Placement, Step, Technique } from './step';
import { singleStep } from './steps/basics';
import { pointingStep, subsetStep, touchingStep, type Pattern } from './steps/eliminations';
import {
  hiddenPremises,
  nakedPremises,
  pointingPremises,
  singlePremises,
  whatIfPremises,
} from './steps/premises';
import { shortestWhatIf, whatIfSteps } from './steps/what-if';
import { findHiddenSingles, findNakedSingles } from './techniques/basics';
import type { EliminationSearch } from './techniques/listener';
import { findHiddenSubsets } from './techniques/hidden-subset';
import { findNakedSubsets } from './techniques/naked-subset';
import { findPointing } from './techniques/pointing';
import { findTouchingSubsets } from './techniques/touching-subset';
import { refute } from './techniques/what-if';

/** The techniques that a what-if's chain is made of: the two singles. */
export type BasicTechnique = Link['technique'];

/** The techniques that only strike candidates. A new technique is one of these. */
export type EliminationTechnique = Exclude<Technique, BasicTechnique | 'what-if'>;

interface BasicRow {
  /** For speed, `followSingles` looks for both singles together, so every level includes them. */
  level: 'easy';
  search: (board: Bitboard, region: number) => Placement[];
  describe: typeof singleStep;
}

interface EliminationRow<Id> {
  level: Level;
  search: EliminationSearch;
  /**
   * The solver skips regions with fewer empty cells, where a simpler technique strikes the same candidates.
   * Among five empty cells, for example, the two outside a naked triple are a hidden pair.
   */
  fewestEmpty: number;
  /** The step for a pattern that the search found. What it strikes is filled in afterwards. */
  describe: (technique: Id, pattern: Pattern) => Step;
}

interface WhatIfRow {
  level: Level;
  search: typeof refute;
  describe: typeof whatIfSteps;
  describeShortest: typeof shortestWhatIf;
}

/** The rows of the eliminations. */
export type EliminationRows = { [Id in EliminationTechnique]: EliminationRow<Id> };

/** Every row also gives the candidates that must be gone for one of its steps to hold. */
export type PremiseRows = {
  [Id in Technique]: { premises: (board: Bitboard, step: Step & { technique: Id }) => Placement[] };
};

/** Every technique in `Step`, by id, simplest first. Leaving one out does not compile. */
export const TABLE: Record<BasicTechnique, BasicRow> &
  EliminationRows &
  Record<'what-if', WhatIfRow> &
  PremiseRows = {
  'hidden-single': {
    level: 'easy',
    search: findHiddenSingles,
    describe: singleStep,
    premises: singlePremises,
  },
  'naked-single': { level: 'easy', search: findNakedSingles, describe: singleStep, premises: singlePremises },
  pointing: {
    level: 'medium',
    search: findPointing,
    fewestEmpty: 1,
    describe: pointingStep,
    premises: pointingPremises,
  },
  'naked-pair': {
    level: 'medium',
    search: (board, region, listener) => findNakedSubsets(board, region, listener, 2),
    fewestEmpty: 4,
    describe: subsetStep,
    premises: nakedPremises,
  },
  'hidden-pair': {
    level: 'medium',
    search: (board, region, listener) => findHiddenSubsets(board, region, listener, 2),
    fewestEmpty: 5,
    describe: subsetStep,
    premises: hiddenPremises,
  },
  'naked-triple': {
    level: 'medium',
    search: (board, region, listener) => findNakedSubsets(board, region, listener, 3),
    fewestEmpty: 6,
    describe: subsetStep,
    premises: nakedPremises,
  },
  'hidden-triple': {
    level: 'medium',
    search: (board, region, listener) => findHiddenSubsets(board, region, listener, 3),
    fewestEmpty: 7,
    describe: subsetStep,
    premises: hiddenPremises,
  },
  'touching-pair': {
    level: 'hard',
    search: (board, region, listener) => findTouchingSubsets(board, region, listener, 2),
    fewestEmpty: 1,
    describe: touchingStep,
    premises: nakedPremises,
  },
  'touching-triple': {
    level: 'hard',
    search: (board, region, listener) => findTouchingSubsets(board, region, listener, 3),
    fewestEmpty: 1,
    describe: touchingStep,
    premises: nakedPremises,
  },
  'what-if': {
    level: 'expert',
    search: refute,
    describe: whatIfSteps,
    describeShortest: shortestWhatIf,
    premises: whatIfPremises,
  },
};

/** Every technique with its level, simplest first. */
export const TECHNIQUES: Readonly<Record<Technique, Level>> = /* @__PURE__ */ levelsOf(TABLE);

/** The id of every technique, simplest first. */
export function techniqueIds(): Technique[] {
  return Object.keys(TABLE) as Technique[];
}

/** Whether a technique's row is one of `EliminationRows`. */
export function isElimination(id: Technique): id is EliminationTechnique {
  return 'fewestEmpty' in TABLE[id];
}

/** The id of every elimination, simplest first. */
export function eliminationIds(): EliminationTechnique[] {
  return techniqueIds().filter(isElimination);
}

/** Some eliminations: bit `i` stands for the one at index `i` of `eliminationIds`. There is room for 16. */
export type EliminationSet = number;

/** The set of no eliminations. */
export const SINGLES_ONLY: EliminationSet = 0;

/** The set of the eliminations that pass `test`. */
export function eliminationsWhere(test: (id: EliminationTechnique) => boolean): EliminationSet {
  return eliminationIds().reduce((set, id, index) => (test(id) ? set | (1 << index) : set), SINGLES_ONLY);
}

/** What a solver may use besides the singles. */
export interface TechniqueSet {
  eliminations: EliminationSet;
  whatIf: WhatIfRow | null;
}

const sets: Partial<Record<Level, TechniqueSet>> = {};

function makeSet(level: Level): TechniqueSet {
  const isAllowed = (id: Technique): boolean => isAtMost(TABLE[id].level, level);
  return {
    eliminations: eliminationsWhere(isAllowed),
    whatIf: isAllowed('what-if') ? TABLE['what-if'] : null,
  };
}

/** The techniques of `level` and the levels below it. */
export function techniquesUpTo(level: Level): TechniqueSet {
  return (sets[level] ??= makeSet(level));
}
