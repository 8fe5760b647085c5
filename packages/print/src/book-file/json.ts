import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { decodeText } from '@puzzles/games';
import { MAX_TEXT_LENGTH, PuzzleError } from '@puzzles/grid';
import { quote } from '@puzzles/grid/internal';
import { BookError } from '../book/book-error';
import { placeIn } from '../book/schema';

/** A position in a text, as the parser gives it. */
interface TextPosition {
  line: number;
  column: number;
  offset: number;
}

function badJson(place: string, message: string, position?: TextPosition): BookError {
  const where = position ? `Line ${position.line}, column ${position.column}: ` : '';
  return Object.assign(new BookError('BAD_TEXT', place, { kind: 'json' }, where + message), {
    line: position?.line,
    column: position?.column,
  });
}

/** Why the parser stopped at `offset`, in the terms of the slips that people make. */
function causeAt(text: string, offset: number): string {
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  if (/^[\r\n]/.test(after))
    return 'A text must end on its line. Close its quotes, or write \\n for a new line.';
  if (/^[“”„‘’«»']/.test(after)) return `Use straight double quotes ("), not ${after[0]}.`;
  if (after.startsWith('\\')) return 'A backslash must be written twice. In the name of a file, / will do.';
  if (/^["{[]/.test(after) && /["}\]\w]$/.test(before.trimEnd()))
    return 'A comma or colon is missing before this.';
  const word = /^[\p{L}_$][\p{L}\d_$]*/u.exec(after)?.[0];
  if (word)
    return `${quote(word)} is not understood. Names and texts stand in double quotes; true and false do not.`;
  const [character] = after;
  const shown = /[\p{C}\s]/u.test(character) ? 'An invisible character' : quote(character);
  return `${shown} cannot stand here.`;
}

function treeOf(text: string): ValueNode {
  return parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
}

/** The refusal of a text that could not be read. */
function refusalOf(text: string): BookError {
  try {
    // If a text ends too soon, the parser blames an earlier token. A stray character at the end makes it stop there
    // instead.
    treeOf(`${text}\n@`);
  } catch (error) {
    if (error instanceof Error && 'offset' in error) {
      const position = error as Error & TextPosition;
      if (position.offset < text.length) return badJson('', causeAt(text, position.offset), position);
      return badJson('', 'The file ends too soon. A closing quote or bracket is missing.');
    }
  }
  // An error without a position is the stack running out.
  return badJson('', 'The brackets are nested too deeply.');
}

/** The value of a node. JSON would let the last of two fields of one name win, which hides a slip. */
function valueOf(node: ValueNode, place: string): unknown {
  if (node.type === 'Array')
    return node.elements.map(({ value }, index) => valueOf(value, placeIn(place, index)));
  if (node.type !== 'Object') return 'value' in node ? node.value : null;
  const fields = new Map<string, unknown>();
  for (const { name, value, loc } of node.members) {
    const key = name.type === 'String' ? name.value : name.name;
    if (fields.has(key)) throw badJson(placeIn(place, key), 'This field is given twice.', loc.start);
    fields.set(key, valueOf(value, placeIn(place, key)));
  }
  return Object.fromEntries(fields);
}

function textOf(source: string | Uint8Array): string {
  if (source.length > MAX_TEXT_LENGTH) {
    const message = 'A book file may take 1 MB. Keep its puzzles in other files, or as codes.';
    throw new BookError('TOO_LARGE', '', { kind: 'too-long' }, message);
  }
  try {
    return typeof source === 'string' ? source.replace(/^\ufeff/, '') : decodeText(source);
  } catch (error) {
    throw error instanceof PuzzleError ? badJson('', 'A book file is plain text, and this is not.') : error;
  }
}

/** The value in a JSON file, which may have comments and commas after the last items. */
export function parseJson(source: string | Uint8Array): unknown {
  const text = textOf(source);
  if (text.trim() === '') throw badJson('', 'The book file is empty.');
  try {
    return valueOf(treeOf(text), '');
  } catch (error) {
    throw error instanceof BookError ? error : refusalOf(text);
  }
}
