// Describes the line techniques as steps.
import type { CompletionStep, TwinLinesStep } from '../step';

/** What the search of a line technique found: the pieces that follow, and the facts about the line. */
export type LineFindings = Omit<CompletionStep, 'technique'>;

/** A step that gives all of the findings. */
export function completionStep(technique: CompletionStep['technique'], found: LineFindings): CompletionStep {
  return { technique, ...found };
}

/** A step about twins, or `null` if the pieces follow without any. */
export function twinLinesStep(
  technique: TwinLinesStep['technique'],
  { line, twins, signs, place }: LineFindings,
): TwinLinesStep | null {
  return twins.length > 0 ? { technique, line, twins, ...(signs && { signs }), place } : null;
}
