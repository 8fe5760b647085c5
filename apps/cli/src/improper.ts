// What the command says about a puzzle that does not have exactly one solution.
import { analyse, type Analysis, type Puzzle } from '@puzzles/games';
import { describeAnalysis, type HintOptions } from '@puzzles/hints';
import { moduleFor } from './games';
import { NOT_UNIQUE, type Diagnostic } from './status';

const MOST_REPAIRS_SHOWN = 3;

/**
 * Says in one English line where and why a puzzle is improper. It looks for no repairs, except whether the
 * rule that other publishers use would mend it.
 */
export function briefDiagnostic(puzzle: Puzzle, analysis: Analysis): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text } = describeAnalysis(puzzle, analysis);
  const other = moduleFor(puzzle).otherRule(puzzle, analysis.verdict);
  const mends = other !== null && analyse(other.puzzle, { repairs: false }).verdict === 'unique';
  return { status: NOT_UNIQUE, message: `${title}. ${text}${mends ? ` ${other.advice}` : ''}` };
}

/** Says in any language where and why a puzzle is improper, and lists the likeliest repairs below that. */
export function fullDiagnostic(
  puzzle: Puzzle,
  analysis: Analysis,
  options: HintOptions,
): Diagnostic | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text, advice, repairs } = describeAnalysis(puzzle, analysis, options);
  const flag = moduleFor(puzzle).otherRule(puzzle, analysis.verdict)?.flag;
  const shown = repairs
    .slice(0, MOST_REPAIRS_SHOWN)
    .map(
      (repair, index) =>
        `- ${repair}${flag && analysis.repairs[index].change === 'rule' ? ` (${flag})` : ''}`,
    );
  const more = repairs.length > shown.length ? ['- …'] : [];
  return { status: NOT_UNIQUE, message: `${title}. ${text}`, details: [advice, ...shown, ...more] };
}
