// For the other @puzzles packages, which depend on this one's exact version. Any release may change it.
export { GAME_NAMES, isAtMost, levelBelow, levelOfStars, levelsOf, SYMBOLS, SYMMETRIES } from './terms';

export { bitCount, lowestBit } from './cells/bits';
export { borderChanges, changedBorders, type BorderChange } from './cells/borders';
export { LINES_OF_LENGTH, linesCanDiffer, signPlaces, suitsExtraDisc } from './cells/geometry';
export { cellAfter, cellsBeside, cellsOfLine, nearest, touchingCells, type Sides } from './cells/geometry';
export { spanName } from './cells/names';
export {
  cellsByRegion,
  cellsOfRegion,
  connectRegions,
  MAX_REGION_SIZE,
  regionAround,
  regionSizeByCell,
  regionsOfLabels,
} from './cells/regions';

export { quote } from './checks/error';
export {
  checkOptionNames,
  choiceOption,
  definedOptions,
  gameOption,
  localeOption,
  readCountOptions,
  readDeepOption,
  readGenerateOptions,
  seedOption,
  symbolsOption,
  wholeOption,
} from './checks/options';
export { checkCellList, checkCells, checkPositionCells, checkShape, gameOf } from './checks/puzzle';
export type { CellRule } from './checks/puzzle';

export { numberOfCode, readCode, writeCode, type CodeField, type CodeReader } from './codes/code';

export { checkDate, dailyLevel, isCalendarDate } from './generating/daily';
export { imageOf, Pairs } from './generating/pairs';
export { prune, type PruneSolver } from './generating/prune';
export { freshSeed, hashText, Random } from './generating/random';
export { dailyOf, seriesOption, starsOn } from './generating/series-daily';
export { SwapCover } from './generating/swaps';

export { grammarOf, type Grammar } from './language/grammar';
export { catalogue } from './language/locales';

export { sizeOf, stepCost, waveCost, type Move, type Scale } from './rating/effort';
export { budgetFactor, fitToStars, FULL_BOARD_CELLS, promisedSteps } from './rating/fit';
export { easierFirst } from './rating/order';
export { rateByMoves } from './rating/rate';

export { withEmptyGivens } from './text/empty-givens';
export { FAULT_WORDS, sayFault, type Fault, type FaultWords } from './text/faults';
export { filledLength, isBlankRow, isEmptyMark, splitFields, type Row } from './text/fields';
export type { JsonPuzzle, JsonRules } from './text/found';
export { cellsOfJsonRows, opensJson } from './text/json';
export { kindOfLine, startsHeading, type LineKind } from './text/line-kinds';
export { lineOfText, type CleanedText, type Comment, type TextLine } from './text/lines';
export { fieldOf, unescapeUrl } from './text/link-fields';
export { findDailyLink, readSolverLink, type DailyLink } from './text/links';
export { isLoneWord, isProse } from './text/prose';
export { commentSays, RULE_COMMENTS } from './text/rule-comments';
export { isListedSign, signsListedOn, SignHeading } from './text/sign-lists';
export { ANY_SIGN, isCross, mayBeSign, meansSame } from './text/sign-marks';
export { isSignHeading } from './text/sign-words';
export { cellsMentioned } from './text/cell-mentions';
export { hasDrawnSigns } from './text/signs';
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
export { fitsSize, sizeOn, takeNamedSize, wrongSize, type StatedSize } from './text/size';
