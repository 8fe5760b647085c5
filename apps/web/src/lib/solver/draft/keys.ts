import { placeBeside } from '@puzzles/grid/internal';
import { commandForKey, type KeyPress } from '@puzzles/play';
import type { Editor } from './editor.svelte';

const GAPS = [' ', '.', '-'];
const SIGN_KEYS: Partial<Record<string, boolean>> = { '=': true, x: false, '×': false, '*': false };

/** What a key writes in a cell: a value, `null` for a gap, or `undefined` if it writes nothing. */
function valueTyped({ draft, input }: Editor, press: KeyPress): number | null | undefined {
  const command = commandForKey(draft.game, press);
  // This comes before the gaps, since on an AZERTY keyboard the key of the 6 types a dash.
  if (command?.type === 'enter') return command.value;
  if (press.ctrlKey || press.metaKey || press.altKey) return undefined;
  if (GAPS.includes(press.key) || (command?.type === 'clear' && press.key.length === 1)) return null;
  return input.letters[press.key.toLowerCase()];
}

function pressEnter(editor: Editor): void {
  if (!editor.input.withRegion) return editor.cycle();
  if (editor.stroke) return editor.endStroke();
  editor.beginStroke();
  editor.addToStroke(editor.cursor);
}

/**
 * The keys of the Signs tool: = or x and then an arrow, or Shift and an arrow. Says whether the key was one of them.
 * They come before the pieces, since x is also a disc, and on many keyboards = is on the key of the 0.
 */
function typeSignKey(editor: Editor, press: KeyPress): boolean {
  const { draft, cursor, typedSign } = editor;
  const same =
    press.ctrlKey || press.metaKey || press.altKey ? undefined : SIGN_KEYS[press.key.toLowerCase()];
  // Shift may be pressed on its own between the sign and its arrow. Any other key drops the sign.
  if (press.key !== 'Shift') editor.typedSign = same ?? null;
  if (same !== undefined || (typedSign !== null && press.key === 'Escape')) return true;
  const command = commandForKey(draft.game, press);
  if (command?.type !== 'step' || !press.key.startsWith('Arrow')) return false;
  if (typedSign === null && !press.shiftKey) return false;
  const place = placeBeside(draft, cursor, command.right, command.down);
  if (place && typedSign !== null) editor.setSign(place, typedSign);
  else if (place) editor.cycleSign(place);
  return true;
}

/**
 * Acts on a key, and says whether the board used it. Typing moves on as in a line of text,
 * so a puzzle can be copied row by row with the eyes on the paper.
 */
export function typeKey(editor: Editor, press: KeyPress): boolean {
  const { hasTypedRow } = editor;
  editor.hasTypedRow = false;
  // People end a typed row with Enter, as in a text. The cursor has already moved on, so there is nothing to do.
  if (hasTypedRow && press.key === 'Enter') return true;
  if (editor.enteringSigns && typeSignKey(editor, press)) return true;
  const command = commandForKey(editor.draft.game, press);
  const value = valueTyped(editor, press);
  if (value !== undefined) {
    editor.enter(value);
    editor.hasTypedRow = (editor.cursor + 1) % editor.draft.width === 0;
    editor.advance(1);
  } else if (press.key === 'Enter') pressEnter(editor);
  else if (press.key === 'Escape' && (editor.stroke || editor.enteringSigns)) editor.putToolsDown();
  else if (command?.type === 'clear') {
    if (press.key === 'Backspace' && editor.draft.givens[editor.cursor] === null) editor.advance(-1);
    editor.enter(null);
  } else if (command?.type === 'step') {
    editor.step(command.right, command.down);
    editor.addToStroke(editor.cursor);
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
