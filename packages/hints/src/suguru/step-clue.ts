import type { SingleStep } from '@puzzles/suguru-core';
import type { Picked } from '@puzzles/suguru-core/internal';
import { cellsOf, makeClue, type Clue, type Placement } from '../clue';
import type { Statement } from '../wording';
import { arguePointing, digitsIn, subsetStatements } from './eliminations';
import type { ClueContext } from './context';
import { argueOnlyDigit, arguePlaces, type Argument } from './singles';
import { whatIfClue } from './what-if';

type Nudge =
  'lookAtRegion' | 'lookForPlace' | 'lookForCell' | 'lookAtEdges' | 'compareInside' | 'compareAround';

function argueSingle(context: ClueContext, area: number[], step: SingleStep): [Nudge, Argument] {
  const [{ cell, value }] = step.place;
  const name = context.name(cell);
  if (area.every((other) => other === cell || context.grid[other] !== null)) {
    const reason: Statement = area.length === 1 ? ['loneCell', name] : ['lastCell', name, value];
    return ['lookAtRegion', { evidence: area, reasons: [reason] }];
  }
  if (step.technique === 'naked-single') return ['lookForCell', argueOnlyDigit(context, { cell, value })];
  const { evidence, reasons } = arguePlaces(context, value, [cell]);
  return ['lookForPlace', { evidence, reasons: [...reasons, ['onlyPlace', name, value]] }];
}

function clueWithoutRestore(context: ClueContext, { step, alsoPointing, reliesOn }: Picked): Clue {
  if ('suppose' in step) return whatIfClue(context, step, context.citeSteps(reliesOn));
  const { technique, place } = step;
  const area = context.regionAround('cells' in step ? step.cells[0] : place[0].cell);
  const [nudge, { evidence, reasons }]: [Nudge, Argument] = !('cells' in step)
    ? argueSingle(context, area, step)
    : step.technique === 'pointing'
      ? ['lookAtEdges', arguePointing(context, [step, ...alsoPointing])]
      : [
          'region' in step ? 'compareInside' : 'compareAround',
          {
            evidence: step.cells,
            reasons: [...context.citeSteps(reliesOn), ...subsetStatements(context, step)],
          },
        ];
  const eliminate = [step, ...alsoPointing].flatMap((each) => each.eliminate);
  eliminate.sort((a, b) => a.cell - b.cell || a.value - b.value);
  const clue = makeClue(
    { kind: 'step', technique, area, evidence, place, eliminate },
    [nudge, context.regionName(area[0])],
    reasons,
  );
  // Nobody would call the only empty cell of a region a hidden single.
  if (nudge === 'lookAtRegion') clue.script.title = area.length === 1 ? 'lone-cell' : 'last-cell';
  return clue;
}

/** Tells the player to put these candidates back: the first cell's by name, and how many cells have others. */
export function restoreStatements(context: ClueContext, restore: readonly Placement[]): Statement[] {
  const [first, ...others] = cellsOf(restore);
  if (first === undefined) return [];
  const named: Statement = [
    'lostNote',
    context.name(first),
    digitsIn(restore.filter(({ cell }) => cell === first)),
  ];
  return others.length === 0 ? [named] : [named, ['moreLostNotes', others.length]];
}

/** The reasoning behind a Suguru step. */
export function stepClue(context: ClueContext, picked: Picked): Clue {
  const clue = clueWithoutRestore(context, picked);
  clue.script.reasons.push(...restoreStatements(context, picked.restore));
  return { ...clue, restore: picked.restore };
}
