// What the command says about a puzzle that does not have exactly one solution.
import { analyse, type Analysis, type Puzzle } from '@puzzles/games';
import { describeAnalysis, type HintOptions } from '@puzzles/hints';
import { isDeepStrictEqual } from 'node:util';
import { moduleFor } from './games';
import { NOT_UNIQUE, type Diagnostic } from './status';

const MOST_REPAIRS_SHOWN = 3;

/**
 * Says in one English line where and why a puzzle is improper. It looks for no repairs, except whether a
 * rule that other publishers use would mend it.
 */
export function briefDiagnostic(puzzle: Puzzle, analysis: Analysis): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text } = describeAnalysis(puzzle, analysis);
  const mending = moduleFor(puzzle)
    .otherRules(puzzle, analysis.verdict)
    .find((other) => analyse(other.puzzle, { repairs: false }).verdict === 'unique');
  return { status: NOT_UNIQUE, message: `${title}. ${text}${mending ? ` ${mending.advice}` : ''}` };
}

/** Says in any language where and why a puzzle is improper, and lists the likeliest repairs below that. */
export function fullDiagnostic(
  puzzle: Puzzle,
  analysis: Analysis,
  options: HintOptions,
): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text, advice, repairs } = describeAnalysis(puzzle, analysis, options);
  const others = moduleFor(puzzle).otherRules(puzzle, analysis.verdict);
  const shown = repairs.slice(0, MOST_REPAIRS_SHOWN).map((repair, index) => {
    const flag = others.find((other) =>
      isDeepStrictEqual(other.puzzle, analysis.repairs[index].puzzle),
    )?.flag;
    return `- ${repair}${flag ? ` (${flag})` : ''}`;
  });
  const more = repairs.length > shown.length ? ['- …'] : [];
  return { status: NOT_UNIQUE, message: `${title}. ${text}`, details: [advice, ...shown, ...more] };
}
