import { commandForKey, type KeyPress } from '@puzzles/play';
import type { Editor } from './editor.svelte';
import { placeBeside } from './sign-places';

const GAPS = [' ', '.', '-'];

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
 * Acts on a key, and says whether the board used it. Typing moves on as in a line of text,
 * so a puzzle can be copied row by row with the eyes on the paper.
 */
export function typeKey(editor: Editor, press: KeyPress): boolean {
  const command = commandForKey(editor.draft.game, press);
  const value = valueTyped(editor, press);
  if (value !== undefined) {
    editor.enter(value);
    editor.advance(1);
  } else if (press.key === 'Enter') pressEnter(editor);
  else if (press.key === 'Escape' && (editor.stroke || editor.enteringSigns)) editor.putToolsDown();
  else if (command?.type === 'clear') {
    if (press.key === 'Backspace' && editor.draft.givens[editor.cursor] === null) editor.advance(-1);
    editor.enter(null);
  } else if (
    command?.type === 'step' &&
    editor.enteringSigns &&
    press.shiftKey &&
    press.key.startsWith('Arrow')
  ) {
    const place = placeBeside(editor.draft, editor.cursor, command.right, command.down);
    if (place) editor.cycleSign(place);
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
