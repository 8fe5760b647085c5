export { PuzzleError, type GameName, type Level, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export type { Attempt } from './attempt';
export { digitsOf } from './board';
export type { AnyPosition, AnyPuzzle, Board, Change, Grid, Move } from './board';
export type { Streak } from './calendar';
export type { Deal, Dealer, DealOptions } from './dealer';
export { choicesOf, decodeEither } from './games';
export type { Choice, Fault } from './games/rules';
export { lineCounts, type LineCount } from './games/takuzu';
export { commandForKey, type Command, type KeyPress } from './keys';
export { Progress, type DailyResult, type ProgressOptions } from './progress';
export { Session, type SessionEvent } from './session';
export type { Statistic } from './statistics';
export type { Origin, SavedGame } from './storage/saved-game';
export type { Settings } from './storage/settings';
export type { ShelvedGame } from './storage/shelf';
export type { KeyValueStorage, Trouble } from './storage/store';
export { MAX_IMPORT_LENGTH, type Imported } from './storage/transfer';
export { Table, type TableEvent } from './table';
export { formatTime, type Time } from './time';

/** For drawing a board that no session plays. @internal */
export { applyMoves, boardOf, moveBetween } from './board';
/** For the site's calendar. @internal */
export { addDays } from './calendar';
