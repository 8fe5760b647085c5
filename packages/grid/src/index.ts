export { bitCount, lowestBit } from './bits';
export { cellName, cellNamed, columnName, spanName } from './cell-names';
export { GAME_NAMES, gameOfCode, numberOfCode, readCode, writeCode } from './code';
export type { CodeField, CodeReader, GameName } from './code';
export { dailyLevel, isCalendarDate } from './daily';
export { PuzzleError, quote, type PuzzleErrorCode } from './error';
export { grammarOf, type Grammar } from './grammar';
export { LEVELS, type Level } from './level';
export { GENERATED_SIDES, MAX_TEXT_LENGTH, READ_SIDES } from './limits';
export { cellsOfLine } from './line-cells';
export { LOCALES, matchLocale, type Locale } from './locale';
export {
  checkOptionNames,
  choiceOption,
  localeOption,
  readCountOptions,
  readGenerateOptions,
  symbolsOption,
  wholeOption,
} from './options';
export type { CommonGenerateOptions, CountOptions } from './options';
export { prune, type PruningBoard } from './prune';
export { freshSeed, hashText, Random, type Seed } from './random';
export { settleCount, type Deduced, type Tally } from './settle';
export { checkCellList, checkShape } from './shape';
export { SwapCover } from './swaps';
export { SYMBOLS, type Symbols } from './symbols';
export { parseEither } from './text/either';
export { utf16Of } from './text/encoding';
export { filledLength, isBlankRow, isEmptyMark, type Row } from './text/fields';
export type { PuzzleId } from './text/ids';
export { kindOfLine, type LineKind } from './text/kind';
export { atLine, badText, type Page, type TextLine } from './text/lines';
export { readText, type TextForms } from './text/read';
export { tryReadings } from './text/readings';
export { commonLength, dropColumns, leftMargin, rowsOfWidth } from './text/rectangle';
export { readSheet, type Block, type Sheet } from './text/sheet';
export { fitsSize, wrongSize, type StatedSize } from './text/size';
