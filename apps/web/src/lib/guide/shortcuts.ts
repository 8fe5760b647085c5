import type { GameName } from '@puzzles/grid';

/** What a key does. Its label is in the guide's `keyboard.effects`, or else is the name of the board's button. */
export type Effect =
  | 'step'
  | 'piece'
  | 'cycle'
  | 'digit'
  | 'note'
  | 'clear'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'pause'
  | 'notes'
  | 'counters';

type Shortcut = [effect: Effect, keys: string[]];

const MOVE: Shortcut = ['step', ['←', '↑', '↓', '→', 'W', 'A', 'S', 'D']];

const IN_BOTH: Shortcut[] = [
  ['clear', ['Backspace', 'Delete']],
  ['undo', ['Z', 'Ctrl+Z']],
  ['redo', ['Y', 'Ctrl+Y']],
  ['hint', ['H']],
  ['pause', ['P']],
];

/** The keys that each game's guide lists. A test checks them against `commandForKey`. */
export const SHORTCUTS: Readonly<Record<GameName, Shortcut[]>> = {
  takuzu: [MOVE, ['piece', ['1', '0']], ['cycle', ['Space', 'Enter']], ['counters', ['C']], ...IN_BOTH],
  suguru: [MOVE, ['digit', ['1–7']], ['note', ['Shift+1–7']], ['notes', ['N']], ...IN_BOTH],
};
