export { cellName, cellNamed, columnName } from './cells/names';
export { PuzzleError, type PuzzleErrorCode } from './checks/error';
export type { CommonGenerateOptions, CountOptions } from './checks/options';
export { gameOfCode } from './codes/code';
export type { Seed } from './generating/random';
export { LOCALES, matchLocale, type Locale } from './language/locales';
export { GENERATED_SIDES, LEVELS, MAX_TEXT_LENGTH, READ_SIDES } from './terms';
export type { GameName, Level, Symbols } from './terms';
export { parseEither } from './text/recognise';
