import type { Technique } from '@puzzles/games';
import type { GameName, Locale, Symbols } from '@puzzles/grid';

/** Takuzu's ring (0) or disc (1). */
export type Piece = 0 | 1;

/** The other kind of piece. */
export function opposite(kind: Piece): Piece {
  return kind === 0 ? 1 : 0;
}

/** A row by its number, or a column by its letter. */
export interface NamedLine {
  direction: 'row' | 'column';
  name: string;
}

/** A sign as `=` or `×`, and the names of its two cells. */
export type NamedSign = [mark: '=' | '×', cells: string[]];

/** A digit and the name of its cell. */
export type NamedEntry = [digit: number, cell: string];

/** Sentences that both games use. */
interface CommonMessages {
  nothingLeft(): string;
  solved(): string;
  nowhereToLook(): string;
  stuck(): string;
  moreMistakes(count: number): string;
}

/** Cells come as names such as `D2`, and a stretch of a line as `A1–C1`. `kind` is the piece talked about. */
interface TakuzuMessages {
  checkLine(line: NamedLine): string;
  lookAlong(line: NamedLine): string;
  countAlong(line: NamedLine): string;
  compareLine(line: NamedLine): string;
  tryInLine(line: NamedLine): string;
  wrongPiece(cell: string, kind: Piece): string;
  wrongPieceUnseen(cell: string, kind: Piece): string;
  pair(pair: string[], kind: Piece, ends: string[]): string;
  gap(sides: string[], kind: Piece, cell: string): string;
  fullShare(line: NamedLine, kind: Piece, share: number, rest: string[]): string;
  room(line: NamedLine, kind: Piece, room: number): string;
  /** Follows `room` for one piece of `kind`. */
  lastGoesIn(places: string[], kind: Piece, stretch: string): string;
  /** Follows `room` for as many pieces of `kind` as there are stretches. */
  eachNeedsOne(stretches: string[], kind: Piece): string;
  noneLeftFor(cells: string[], kind: Piece): string;
  swapOrCopy(line: NamedLine, twin: NamedLine, disc: string, ring: string): string;
  onlyCopies(cell: string, kind: Piece, line: NamedLine, twins: NamedLine[]): string;
  noWayToFinish(cell: string, kind: Piece, line: NamedLine): string;
  supposePiece(cell: string, kind: Piece): string;
  twoForce(two: string[], kind: Piece, forced: string[]): string;
  shareForces(line: NamedLine, kind: Piece, share: number, forced: string[]): string;
  threeTogether(stretch: string, kind: Piece): string;
  tooMany(line: NamedLine, kind: Piece, share: number): string;
  sameLines(lines: NamedLine[]): string;
  nowOnlyCopies(line: NamedLine, twins: NamedLine[]): string;
  /** Follows `eachNeedsOne` for more stretches than the line has room for. */
  cannotFinish(line: NamedLine): string;
  soPiece(cell: string, kind: Piece): string;
  /** Follows `stuck`. */
  revealPiece(cell: string, kind: Piece): string;
}

/** For a Takuzu with signs. */
interface SignMessages {
  lookAtSigns(line: NamedLine): string;
  countWithSigns(line: NamedLine): string;
  signMeans(same: boolean): string;
  /** The piece of `kind` in `from` gives the cell `to`. */
  acrossSign(from: string, kind: Piece, same: boolean, to: string): string;
  /** The piece of `kind` in `beside` stands next to the pair. */
  equalPair(pair: string[], beside: string, kind: Piece, forced: string[]): string;
  /** This and the next three follow `room`. Each stretch is the two cells of a `×`. */
  crossesHoldOne(stretches: string[], kind: Piece): string;
  /** The stretch is the two cells of an `=`, with the cell on either side. */
  equalsHoldsTwo(stretch: string, kind: Piece): string;
  stretchNeedsOne(stretch: string, kind: Piece): string;
  /** There is room for just one more of `kind`. */
  equalsTakesTwo(pair: string[], kind: Piece, forced: string[]): string;
  /** Goes before a sentence about every way to finish the line. */
  mustKeep(line: NamedLine, signs: NamedSign[]): string;
  breaksSign(sign: NamedSign): string;
}

/** A region is named by its first cell, as in "the region of B1". A `now…` is said within a deep what-if. */
interface SuguruMessages {
  checkRegion(region: string): string;
  checkNotes(region: string): string;
  lookAtRegion(region: string): string;
  lookForPlace(region: string): string;
  lookForCell(region: string): string;
  lookAtEdges(region: string): string;
  compareInside(region: string): string;
  compareAround(region: string): string;
  tryInRegion(region: string): string;
  tryFurther(region: string): string;
  wrongDigit(cell: string, digit: number): string;
  wrongDigitUnseen(cell: string, digit: number): string;
  repeated(cells: string[], digit: number): string;
  touchingAlike(cells: string[], digit: number): string;
  lostNote(cell: string, digits: number[]): string;
  moreLostNotes(count: number): string;
  loneCell(cell: string): string;
  lastCell(cell: string, digit: number): string;
  needsDigit(region: string, digit: number): string;
  keptOut(cells: string[], by: NamedEntry): string;
  rulesOut(by: NamedEntry, cells: string[]): string;
  notedOut(cells: string[], digits: number[]): string;
  struckInStep(step: number, cells: string[], digits: number[]): string;
  onlyPlace(cell: string, digit: number): string;
  cellRange(cell: string, size: number): string;
  regionHas(digits: number[]): string;
  cellTouches(cell: string, entries: NamedEntry[]): string;
  onlyDigit(cell: string, digit: number): string;
  pointing(digit: number, places: string[], touched: string[]): string;
  pointingTogether(region: string, digits: number[], places: string[], touched: string[]): string;
  nakedSubset(cells: string[], digits: number[]): string;
  hiddenSubset(region: string, cells: string[], digits: number[]): string;
  touchingSubset(cells: string[], digits: number[], seeing: string[]): string;
  soNot(cells: string[], digits: number[]): string;
  supposeDigit(cell: string, candidates: number[], digit: number): string;
  supposePlace(region: string, digit: number, places: string[], cell: string): string;
  supposeCandidate(cell: string, digit: number): string;
  leavesDigit(causes: NamedEntry[], cell: string, digit: number): string;
  leavesPlace(causes: NamedEntry[], cell: string, digit: number): string;
  leavesNoDigit(causes: NamedEntry[], cell: string): string;
  leavesNoPlace(causes: NamedEntry[], region: string, digit: number): string;
  nowOnlyDigit(cell: string, digit: number): string;
  nowOnlyPlace(cell: string, digit: number): string;
  nowPoints(region: string, digit: number, places: string[], touched: string[]): string;
  nowNoDigit(cell: string): string;
  nowNoPlace(region: string, digit: number): string;
  soDigit(cell: string, digit: number): string;
  /** Follows `stuck`. */
  revealDigit(cell: string, digit: number): string;
}

/** What an analysis says of a puzzle. A `verdict…` is a heading, and a `repair…` tells the reader what to change. */
interface AnalysisMessages {
  verdictUnique(): string;
  verdictNone(): string;
  verdictSeveral(): string;
  verdictUnknown(): string;
  verdictUnfinished(): string;
  foundByLogic(): string;
  /** For a puzzle beyond expert. */
  beyondTechniques(): string;
  gaveUp(): string;
  /** Goes before the sentence that names the dead end. */
  reasoningFails(): string;
  searchFails(): string;
  /** They also differ in `more` cells that are not named; that number is never 1. */
  solutionsDiffer(cells: string[], more: number): string;
  runTooLong(stretch: string, kind: Piece): string;
  lineOverfull(line: NamedLine, kind: Piece, share: number): string;
  linesEqual(lines: NamedLine[]): string;
  lineUnfinishable(line: NamedLine): string;
  signBroken(sign: NamedSign): string;
  digitsTouch(cells: string[]): string;
  digitRepeats(cells: string[]): string;
  digitTooHigh(cell: string, digit: number): string;
  regionTooLarge(cell: string, size: number): string;
  noDigitLeft(cell: string): string;
  noPlaceLeft(region: string, digit: number): string;
  /** `more` is as in `solutionsDiffer`. */
  suspectGivens(cells: string[], more: number): string;
  compareGivens(): string;
  compareGivensAndSigns(): string;
  compareGivensAndBorders(): string;
  /** Goes before a list of one or more repairs. */
  repairsFollow(count: number): string;
  repairPiece(cell: string, kind: Piece): string;
  repairDigit(cell: string, digit: number): string;
  repairRemove(cell: string): string;
  repairMove(cell: string, neighbour: string): string;
  /** The cell and the whole regions of these neighbours become one region. */
  repairJoin(cell: string, neighbours: string[]): string;
  repairSeparate(cell: string): string;
  /** The sign is the new one. */
  repairSign(sign: NamedSign): string;
  repairRemoveSign(sign: NamedSign): string;
  repairExtraDisc(): string;
  repairEitherExtra(): string;
  repairAllowEqual(): string;
  repairForbidEqual(): string;
}

/** Each message is one or two whole sentences. `explain` gives the first its capital letter. */
export type Messages = CommonMessages & TakuzuMessages & SignMessages & SuguruMessages & AnalysisMessages;

/** A message's name and the facts that go into it. */
export type Statement = { [Name in keyof Messages]: [Name, ...Parameters<Messages[Name]>] }[keyof Messages];

/** The heading of a hint that is not named after a technique. */
export type Title = 'mistake' | 'lost-note' | 'solved' | 'stuck' | 'last-cell' | 'lone-cell';

/** One language's words, from `loadWording`, to pass to `explain` and `techniqueName`. */
export interface Wording {
  /** The language. */
  locale: Locale;
  /** @internal */
  titles: Record<Title, string>;
  /** @internal */
  techniques: { [Game in GameName]: Record<Technique<Game> | 'deep-what-if', string> };
  /** @internal */
  messages(symbols: Symbols): Messages;
}
