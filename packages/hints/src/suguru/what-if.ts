import type { DeadEnd, DeepWhatIfStep, Link, WhatIfStep } from '@puzzles/suguru-core';
import { cellsOf, makeClueInParts, type Clue, type CluePart, type Placement } from '../clue';
import type { NamedEntry, Statement } from '../wording';
import { subsetStatements } from './eliminations';
import type { ClueContext } from './context';

type ChainStep = DeepWhatIfStep['chain'][number];

/** Words what follows from a supposition, and keeps track of what it has entered and struck. */
class ChainWriter {
  /** The supposed digit, and those that it has forced. */
  readonly entered: Placement[];
  readonly struck: Placement[] = [];
  private readonly context: ClueContext;

  constructor(context: ClueContext, suppose: Placement) {
    this.context = context;
    this.entered = [suppose];
  }

  /** The places that a digit had in the region of `cell` before the supposition. */
  placesOf(cell: number, value: number): Placement[] {
    const { context } = this;
    const cells = context.regionAround(cell).filter((other) => context.candidatesOf(other).includes(value));
    return cells.map((place) => ({ cell: place, value }));
  }

  link({ technique, cell, value }: Link): Statement[] {
    const name = this.context.name(cell);
    const isNaked = technique === 'naked-single';
    const others = (isNaked ? this.digitsOf(cell) : this.placesOf(cell, value)).filter(
      (option) => option.cell !== cell || option.value !== value,
    );
    const causes = this.causesOf(others);
    const reasons: Statement[] = causes
      ? [[isNaked ? 'leavesDigit' : 'leavesPlace', causes, name, value]]
      : [...this.ruledOut(others), [isNaked ? 'nowOnlyDigit' : 'nowOnlyPlace', name, value]];
    this.entered.push({ cell, value });
    return reasons;
  }

  /** A part with these reasons, which have just been written. */
  part(reasons: Statement[]): CluePart {
    return { reasons, chain: this.entered.length - 1, strikes: this.struck.length };
  }

  step(step: ChainStep): Statement[] {
    const { context } = this;
    if (!('cells' in step)) return this.link({ technique: step.technique, ...step.place[0] });
    const causes = this.ruledOut(this.outsidePattern(step));
    this.struck.push(...step.eliminate);
    if (step.technique !== 'pointing') return [...causes, ...subsetStatements(context, step)];
    const { cells, digit, eliminate } = step;
    return [
      ...causes,
      [
        'nowPoints',
        context.regionName(cells[0]),
        digit,
        context.names(cells),
        context.names(cellsOf(eliminate)),
      ],
    ];
  }

  /** The cells where the chain breaks, and the sentences that say so. */
  deadEnd(deadEnd: DeadEnd): [number[], Statement[]] {
    const { context } = this;
    if (deadEnd.reason === 'no-candidate') {
      const name = context.name(deadEnd.cell);
      const digits = this.digitsOf(deadEnd.cell);
      const causes = this.causesOf(digits);
      return [
        [deadEnd.cell],
        causes ? [['leavesNoDigit', causes, name]] : [...this.ruledOut(digits), ['nowNoDigit', name]],
      ];
    }
    const { region, digit } = deadEnd;
    const [first] = context.regionCells[region];
    const places = this.placesOf(first, digit);
    const causes = this.causesOf(places);
    const name = context.regionName(first);
    return [
      cellsOf(places),
      causes
        ? [['leavesNoPlace', causes, name, digit]]
        : [...this.ruledOut(places), ['nowNoPlace', name, digit]],
    ];
  }

  private digitsOf(cell: number): Placement[] {
    return this.context.candidatesOf(cell).map((value) => ({ cell, value }));
  }

  /** The candidates from before the supposition that must be gone for an elimination's pattern to stand. */
  private outsidePattern(step: Extract<ChainStep, { cells: number[] }>): Placement[] {
    const digits = 'digit' in step ? [step.digit] : step.digits;
    return 'digit' in step || step.technique.startsWith('hidden')
      ? digits
          .flatMap((digit) => this.placesOf(step.cells[0], digit))
          .filter(({ cell }) => !step.cells.includes(cell))
      : step.cells.flatMap((cell) => this.digitsOf(cell)).filter(({ value }) => !digits.includes(value));
  }

  /** Says which of these candidates each entered digit rules out. Those struck or filled are told already. */
  private ruledOut(options: Placement[]): Statement[] {
    const { context, entered, struck } = this;
    const untold = options.filter(
      ({ cell, value }) =>
        !entered.some((entry) => entry.cell === cell) &&
        !struck.some((gone) => gone.cell === cell && gone.value === value),
    );
    const causeOf = ({ cell, value }: Placement): Placement | undefined =>
      entered.find((entry) => entry.value === value && context.seenBy(cell).includes(entry.cell));
    return entered.flatMap((entry): Statement[] => {
      const cells = cellsOf(untold.filter((option) => causeOf(option) === entry));
      return cells.length > 0 ? [['rulesOut', context.entry(entry), context.names(cells)]] : [];
    });
  }

  /** The entered digits that take these candidates away, or `null` if an elimination takes one of them. */
  private causesOf(options: Placement[]): NamedEntry[] | null {
    const { context, entered } = this;
    const strikes = (entry: Placement, { cell, value }: Placement): boolean =>
      entry.cell === cell
        ? entry.value !== value
        : entry.value === value && context.seenBy(cell).includes(entry.cell);
    const first = options.map((option) => entered.find((entry) => strikes(entry, option)));
    if (first.includes(undefined)) return null;
    const causes = entered.filter((entry) => first.includes(entry));
    // If this digit was already forced before the supposition, nothing in the chain causes it; name the supposition.
    return (causes.length > 0 ? causes : [entered[0]]).map((entry) => context.entry(entry));
  }
}

/** The sentences before the chain and after its dead end. */
function openingAndConclusion(
  context: ClueContext,
  { suppose, place }: WhatIfStep | DeepWhatIfStep,
): [Statement, Statement] {
  const { cell, value } = suppose;
  const name = context.name(cell);
  if (place.length === 0)
    return [
      ['supposeCandidate', name, value],
      ['soNot', [name], [value]],
    ];
  const other = place[0].cell;
  return [
    other === cell
      ? ['supposeDigit', name, context.candidatesOf(cell), value]
      : ['supposePlace', context.regionName(cell), value, context.names([cell, other]), name],
    ['soDigit', context.name(other), place[0].value],
  ];
}

/** Explains a what-if, deep or not, link by link, and names the dead end. The `citations` come first. */
export function whatIfClue(
  context: ClueContext,
  step: WhatIfStep | DeepWhatIfStep,
  citations: Statement[],
): Clue {
  const { technique, place, eliminate, suppose } = step;
  const writer = new ChainWriter(context, suppose);
  const isDeep = step.technique === 'deep-what-if';
  const [opening, conclusion] = openingAndConclusion(context, step);
  const first = writer.part([...citations, opening]);
  const links = isDeep
    ? step.chain.map((link) => writer.part(writer.step(link)))
    : step.chain.map((link) => writer.part(writer.link(link)));
  const patterns = isDeep ? step.chain.flatMap((link) => ('cells' in link ? link.cells : [])) : [];
  const [deadEnd, broken] = writer.deadEnd(step.deadEnd);
  return makeClueInParts(
    {
      kind: 'step',
      technique,
      area: context.regionAround(suppose.cell),
      evidence: [...cellsOf([...writer.entered, ...writer.struck]), ...patterns, ...deadEnd],
      place,
      eliminate,
      suppose,
      chain: writer.entered.slice(1),
      ...(isDeep && { chainStrikes: writer.struck }),
      deadEnd,
    },
    [isDeep ? 'tryFurther' : 'tryInRegion', context.regionName(suppose.cell)],
    [first, ...links, writer.part([...broken, conclusion])],
  );
}
