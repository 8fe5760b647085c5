// What the command says about a puzzle that does not have exactly one solution.
import { analyse, type Analysis, type Puzzle } from '@puzzles/games';
import { describeAnalysis, type HintOptions } from '@puzzles/hints';
import { moduleFor } from './games';
import { NOT_UNIQUE, type Fault } from './status';

const MOST_REPAIRS_SHOWN = 3;

/** Where and why, in one English line. The only repair that it looks for is another publisher's rule. */
export function briefFault(puzzle: Puzzle, analysis: Analysis): Fault | undefined {
  if (analysis.verdict === 'unique') return undefined;
  const { title, text } = describeAnalysis(puzzle, analysis);
  const other = moduleFor(puzzle).otherRule(puzzle, analysis.verdict);
  const mends = other !== null && analyse(other.puzzle, { repairs: false }).verdict === 'unique';
  return { status: NOT_UNIQUE, message: `${title}. ${text}${mends ? ` ${other.advice}` : ''}` };
}

/** Where and why in any language, with the likeliest of the analysis's repairs below it. */
export function fullFault(puzzle: Puzzle, analysis: Analysis, options: HintOptions): Fault | undefined {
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
