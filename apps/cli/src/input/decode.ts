import { MAX_TEXT_LENGTH, PuzzleError } from '@puzzles/grid';
import { utf16Of } from '@puzzles/grid/internal';
import { isUtf8 } from 'node:buffer';

const LINE_END = /\r{0,2}\n|\r/;

/** A line of bytes as UTF-8 or, if it is not, in the code page of older Windows programs. */
function fromBytes(line: string): string {
  if (!/[\x80-\xff]/.test(line)) return line;
  const bytes = Buffer.from(line, 'latin1');
  // Unless it streams, some releases of Node decode this code page as Latin-1, which has no dashes.
  return isUtf8(bytes) ? bytes.toString() : new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Turns bytes into lines, in whichever encoding they come. */
export class LineDecoder {
  private head = Buffer.alloc(0);
  private decode: ((bytes: Buffer) => string) | undefined;
  private tidy = fromBytes;
  private rest = '';

  /** The lines that these bytes complete. */
  push(bytes: Buffer): string[] {
    if (this.decode) return this.split(this.decode(bytes));
    this.head = Buffer.concat([this.head, bytes]);
    if (this.head.length < 2) return [];
    const encoding = utf16Of(this.head);
    if (encoding) {
      const decoder = new TextDecoder(encoding);
      this.decode = (more) => decoder.decode(more, { stream: true });
      this.tidy = (line) => line;
    } else this.decode = (more) => more.toString('latin1');
    const text = this.decode(this.head);
    if (text.includes('\0') || text.startsWith('%PDF')) {
      throw new PuzzleError('BAD_TEXT', 'This is not a text file. Save a spreadsheet as CSV first.');
    }
    return this.split(text);
  }

  /** The last line, if no newline ended it. */
  end(): string[] {
    const rest = this.decode ? this.rest : this.head.toString('latin1');
    return rest === '' ? [] : rest.replace(/\r$/, '').split('\r').map(this.tidy);
  }

  private split(text: string): string[] {
    const all = this.rest + text;
    // A final return may be the first half of a line end.
    const held = /\r{0,2}$/.exec(all.slice(-2))?.[0] ?? '';
    const lines = all.slice(0, all.length - held.length).split(LINE_END);
    this.rest = lines.pop() + held;
    if (this.rest.length > MAX_TEXT_LENGTH) throw tooLong();
    return lines.map(this.tidy);
  }
}

/** The error that ends the reading of an input: so much text with no break is no list of puzzles. */
export function tooLong(): PuzzleError {
  return new PuzzleError(
    'TOO_LARGE',
    'The text of one puzzle may be at most 1 MB long. The rest was not read.',
  );
}
