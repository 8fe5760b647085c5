// For the other @puzzles packages, which depend on this one's exact version. Any release may change it.
export { GAME_NAMES, isAtMost, levelBelow, levelOfStars, levelsOf, SYMBOLS, SYMMETRIES } from './terms';

export { bitCount, lowestBit } from './cells/bits';
export { borderChanges, changedBorders, type BorderChange } from './cells/borders';
export { LINES_OF_LENGTH, linesCanDiffer, signPlaces, suitsExtraDisc } from './cells/geometry';
export { cellAfter, cellsBeside, cellsOfLine, nearest, touchingCells, type Sides } from './cells/geometry';
export { spanName } from './cells/names';
export { changedPlace, middleOfCells, placeBeside, signFinder, type Place } from './cells/places';
export {
  cellsByRegion,
  connectRegions,
  MAX_REGION_SIZE,
  regionAround,
  regionSizeByCell,
  regionsOfLabels,
} from './cells/regions';

export { quote, resultOrRefusal, undecidedError } from './checks/error';
export {
  checkOptionNames,
  checkParseValues,
  choiceOption,
  definedOptions,
  gameOption,
  localeOption,
  PARSE_OPTIONS,
  readCountOptions,
  readDeepOption,
  readGenerateOptions,
  seedOption,
  symbolsOption,
  wholeOption,
} from './checks/options';
export { checkCellList, checkCells, checkPositionCells, checkShape, gameOf } from './checks/puzzle';
export type { CellRule } from './checks/puzzle';

export { numberOfCode, readCode, sideFields, takeSides, writeCode, type CodeField } from './codes/code';

export { checkDate, dailyLevel, isCalendarDate } from './generating/daily';
export { imageOf, SymmetricPairs } from './generating/pairs';
export { prune, type PruneSolver } from './generating/prune';
export { freshSeed, hashText, Random } from './generating/random';
export { dailyOf, seriesOption, starsOn } from './generating/series-daily';
export {
  budgetFactor,
  fitToStars,
  fitWithPromisedSteps,
  keptInVariation,
  LARGE_BOARD_CELLS,
  promisedSteps,
  type Fitted,
} from './generating/stars';
export { LONGEST_CHAIN, pointWithLongChain, type StuckPoint } from './generating/stuck-points';
export { SwapCover } from './generating/swaps';

export { grammarOf } from './language/grammar';
export { catalogue } from './language/locales';

export { easierFirst, effortScale, stepCost, glanceCost, type Move, type StarBorders } from './rating/effort';
export { rateByMoves } from './rating/rate';

export { withEmptyGivens } from './text/empty-givens';
export { FAULT_WORDS, sayFault, type Fault, type FaultWords } from './text/faults';
export { filledLength, isBlankRow, isEmptyMark, splitFields, type Row } from './text/fields';
export type { JsonPuzzle, JsonRules } from './text/found';
export { cellsOfJsonRows, opensJson } from './text/json';
export { kindOfLine, startsHeading, type LineKind } from './text/line-kinds';
export { commentSays, lineOfText, RULE_COMMENTS } from './text/lines';
export type { CleanedText, Comment, TextLine } from './text/lines';
export { fieldOf, unescapeUrl } from './text/link-fields';
export { findDailyLink, readSolverLink, solverLinkFields } from './text/links';
export { isLoneWord, isProse } from './text/prose';
export { isListedSign, signsListedOn, SignHeading } from './text/signs/lists';
export { ANY_SIGN, isCross, linesWithSigns, mayBeSign, meansSame } from './text/signs/marks';
export { cellsMentioned, isSignHeading } from './text/signs/words';
export { hasDrawnSigns } from './text/signs/find';
export { readText } from './text/recognise';
export { atLine, badText, checkingJson, draftOf, faultOf, movedToLine } from './text/refusals';
export { tryReadings, withDraft } from './text/refusals';
export {
  byFrequency,
  checkSides,
  commonLength,
  dropColumns,
  leftMargin,
  rowsOfWidth,
} from './text/rectangle';
export { readCellTable, type Block, type CellTable, type TableForm } from './text/table';
export { checkStatedSize, fitsSize, sizeOn, takeNamedSize, wrongSize, type StatedSize } from './text/size';
