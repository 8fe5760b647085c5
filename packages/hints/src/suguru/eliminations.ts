import type { PointingStep, SubsetStep, TouchingStep } from '@puzzles/suguru-core';
import { cellsOf, type Placement } from '../clue';
import type { Statement } from '../wording';
import type { ClueContext } from './context';
import { arguePlaces, type Argument } from './singles';

/** The digits of some candidates, each once and lowest first. */
export function digitsIn(candidates: readonly Placement[]): number[] {
  return [...new Set(candidates.map(({ value }) => value))].sort((a, b) => a - b);
}

/** Says, as one observation, that some digits of a region all point at the same cells. */
export function arguePointing(context: ClueContext, steps: readonly PointingStep[]): Argument {
  const places = [...new Set(steps.flatMap(({ cells }) => cells))];
  const struck = steps.flatMap(({ eliminate }) => eliminate);
  const [names, touched, digits] = [context.names(places), context.names(cellsOf(struck)), digitsIn(struck)];
  const each = digits.map((digit) => arguePlaces(context, digit, places));
  const evidence = each.flatMap((argument) => argument.evidence);
  if (digits.length === 1)
    return { evidence, reasons: [...each[0].reasons, ['pointing', digits[0], names, touched]] };
  // `keptOut` calls the digit "it", which does not do for several.
  const reasons = each
    .flatMap((argument) => argument.reasons.slice(1))
    .map((reason): Statement => (reason[0] === 'keptOut' ? ['rulesOut', reason[2], reason[1]] : reason));
  return {
    evidence,
    reasons: [...reasons, ['pointingTogether', context.regionName(places[0]), digits, names, touched]],
  };
}

/** Says what a pair or triple is, and what it strikes. */
export function subsetStatements(context: ClueContext, step: SubsetStep | TouchingStep): Statement[] {
  const cells = context.names(step.cells);
  const struckCells = context.names(cellsOf(step.eliminate));
  const pattern: Statement = !('region' in step)
    ? ['touchingSubset', cells, step.digits, struckCells]
    : step.technique.startsWith('naked')
      ? ['nakedSubset', cells, step.digits]
      : ['hiddenSubset', context.regionName(step.cells[0]), cells, step.digits];
  return [pattern, ['soNot', struckCells, digitsIn(step.eliminate)]];
}
