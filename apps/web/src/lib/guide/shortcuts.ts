import type { GameName } from '@puzzles/grid';

/** What a key does: one of the guide's own effects, or else a button's. */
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

export const SHORTCUTS: Readonly<Record<GameName, Shortcut[]>> = {
  takuzu: [MOVE, ['piece', ['1', '0']], ['cycle', ['Space', 'Enter']], ['counters', ['C']], ...IN_BOTH],
  suguru: [MOVE, ['digit', ['1–7']], ['note', ['Shift+1–7']], ['notes', ['N']], ...IN_BOTH],
};
