export { PuzzleError, type GameName, type Level, type PuzzleErrorCode, type Symbols } from '@puzzles/grid';
export type { Attempt } from './attempt';
export { applyMoves, boardOf, digitsOf, moveBetween } from './board';
export type { AnyPosition, AnyPuzzle, Board, Change, Grid, Move } from './board';
export type { Streak } from './calendar';
export type { Choice } from './choice';
export { defaultDealer, type Deal, type Dealer, type DealOptions } from './dealer';
export type { Mistake } from './error-marks';
export { choicesOf, decodeEither } from './games';
export type { Command, ErrorMarks, Fault, KeyPress, ShownFault, Variant } from './games/rules';
export { lineCounts, type LineCount } from './games/takuzu';
export { commandForKey } from './keys';
export { openSession } from './on-demand/open-session';
export { decodePosition, encodePosition } from './position-code';
export { Progress, type DailyResult, type ProgressOptions } from './progress';
export { Session, type SessionEvent, type SessionOptions } from './session';
export type { Statistic } from './statistics';
export type { Origin, SavedGame, ShelvedGame } from './storage/saved-game';
export type { Settings } from './storage/settings';
export type { KeyValueStorage, Trouble } from './storage/store';
export { MAX_IMPORT_LENGTH, type Imported } from './storage/transfer';
export { Table, type TableEvent, type TableOptions } from './table';
export { formatTime, type Time } from './time';

/** For the site's calendar. @internal */
export { addDays } from './calendar';
/** For the measuring of levels. @internal */
export { STARS_OF_LEVEL } from './dealer';
/** For the board's names of puzzles. @internal */
export { variantOf } from './games';
/** For the board's settings. @internal */
export { errorMarkSettings, errorMarksOf } from './games';
/** For the site's list of games. @internal */
export { isStarted } from './storage/saved-game';
/** For the site's solver. @internal */
export { withTakenNotes } from './on-demand/open-session';
