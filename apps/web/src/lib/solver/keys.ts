import { commandForKey, type KeyPress } from '@puzzles/play';
import type { Editor } from './editor.svelte';

const PIECE_LETTERS: Readonly<Record<string, number>> = { x: 1, o: 0 };
const GAPS = [' ', '.', '-'];

/** A Takuzu cell goes from empty to disc to ring, or the other way round. */
export function cyclePiece(editor: Editor, backwards = false): void {
  const order = backwards ? [null, 0, 1] : [null, 1, 0];
  editor.enter(order[(order.indexOf(editor.draft.givens[editor.cursor]) + 1) % order.length]);
}

/** What a key writes in a cell: a value, `null` for a gap, or `undefined` if it writes nothing. */
function valueTyped({ draft }: Editor, press: KeyPress): number | null | undefined {
  const command = commandForKey(draft.game, press);
  // On AZERTY the key of the 6 is a dash.
  if (command?.type === 'enter') return command.value;
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  if (GAPS.includes(press.key) || (command?.type === 'clear' && press.key.length === 1)) return null;
  return draft.game === 'takuzu' ? PIECE_LETTERS[press.key.toLowerCase()] : undefined;
}

function pressEnter(editor: Editor): void {
  if (editor.draft.game === 'takuzu') return cyclePiece(editor);
  if (editor.stroke) return editor.liftPen();
  editor.lowerPen();
  editor.trace(editor.cursor);
}

/**
 * Acts on a key, and says whether it was the board's. Typing moves on as in a line of text,
 * so a puzzle can be copied row by row with the eyes on the paper.
 */
export function typeKey(editor: Editor, press: KeyPress): boolean {
  const command = commandForKey(editor.draft.game, press);
  const value = valueTyped(editor, press);
  if (value !== undefined) {
    editor.enter(value);
    editor.advance(1);
  } else if (press.key === 'Enter') pressEnter(editor);
  else if (press.key === 'Escape' && editor.stroke) editor.liftPen();
  else if (command?.type === 'clear') {
    if (press.key === 'Backspace' && editor.draft.givens[editor.cursor] === null) editor.advance(-1);
    editor.enter(null);
  } else if (command?.type === 'step') {
    editor.step(command.right, command.down);
    editor.trace(editor.cursor);
  } else if (command?.type === 'undo' || command?.type === 'redo') editor[command.type]();
  else return false;
  return true;
}

/** On a board that is only read, keys move the cursor and no more. */
export function browseKey(editor: Editor, press: KeyPress): boolean {
  const command = commandForKey(editor.draft.game, press);
  if (command?.type === 'step') editor.step(command.right, command.down);
  return command?.type === 'step';
}
