// What the command says about a puzzle that does not have exactly one solution.
import { analyse, type Analysis, type Puzzle } from '@puzzles/games';
import { properUnderOtherRules } from '@puzzles/games/internal';
import { describeAnalysis, type HintOptions } from '@puzzles/hints';
import { moduleFor } from '../games';
import { NOT_UNIQUE, type Diagnostic } from '../status';

const MOST_REPAIRS_SHOWN = 3;

/**
 * Says in one English line where and why a puzzle is improper. It looks for no repairs, except whether a
 * rule that other publishers use would mend it.
 */
export function briefDiagnostic(
  puzzle: Puzzle,
  analysis: Analysis = analyse(puzzle, { repairs: false }),
): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text } = describeAnalysis(puzzle, analysis);
  // If both rules would do, the last is the one on lines, which publishers vary more often.
  const repaired = properUnderOtherRules(puzzle).at(-1);
  const advice = repaired && moduleFor(puzzle).adviceOnRule?.(puzzle, repaired).advice;
  return { status: NOT_UNIQUE, message: `${title}. ${text}${advice ? ` ${advice}` : ''}` };
}

/** Says in any language where and why a puzzle is improper, and lists the likeliest repairs below that. */
export function fullDiagnostic(
  puzzle: Puzzle,
  analysis: Analysis,
  options: HintOptions,
): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text, advice, repairs } = describeAnalysis(puzzle, analysis, options);
  const shown = repairs.slice(0, MOST_REPAIRS_SHOWN).map((repair, index) => {
    const { change, puzzle: repaired } = analysis.repairs[index];
    const flag = change === 'rule' && moduleFor(puzzle).adviceOnRule?.(puzzle, repaired).flag;
    return `- ${repair}${flag ? ` (${flag})` : ''}`;
  });
  const more = repairs.length > shown.length ? ['- …'] : [];
  return { status: NOT_UNIQUE, message: `${title}. ${text}`, details: [advice, ...shown, ...more] };
}
