import { PuzzleError } from '@puzzles/grid';
import { badText, quote } from '@puzzles/grid/internal';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;

/** A line longer than this is decoded in parts, so that it need not be held whole. */
const LONG_LINE = 65_536;

const isLineEnd = (byte: number): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

function concat(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

/**
 * The kind of UTF-16 that a file starting with these bytes is in, if any. PowerShell and Excel write a
 * byte order mark; without one, the zero byte in an ASCII character shows the order.
 */
function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0) ? 'utf-16be' : null;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function asWindows1252(bytes: Uint8Array): string {
  // Without `stream`, some releases of Node decode this code page as Latin-1, which has no dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Decodes each line as UTF-8 if it is valid as that, and as Windows-1252 otherwise: joined files mix both. */
function decodeLines(bytes: Uint8Array): string {
  const whole = asUtf8(bytes);
  if (whole !== undefined) return whole;
  let text = '';
  for (let start = 0, end = 1; end <= bytes.length; end++) {
    if (end < bytes.length && !isLineEnd(bytes[end - 1])) continue;
    const line = bytes.subarray(start, end);
    text += asUtf8(line) ?? asWindows1252(line);
    start = end;
  }
  return text;
}

/** How many bytes can be decoded now: those up to a line end or, in a long line, up to an ASCII character. */
function completeBytes(bytes: Uint8Array): number {
  const lines = bytes.findLastIndex(isLineEnd) + 1;
  return bytes.length - lines > LONG_LINE ? bytes.findLastIndex((byte) => byte < 0x80) + 1 : lines;
}

/** Turns a file's bytes into text, a chunk at a time. Where the chunks are cut makes no difference. */
export class ChunkDecoder {
  /** `undefined` until two bytes have come, and `null` if they show that the file is not UTF-16. */
  private utf16: InstanceType<typeof TextDecoder> | null | undefined;
  private atStart = true;
  /** The bytes that wait for the end of their line. */
  waiting: Uint8Array = new Uint8Array();

  /** The text that this chunk completes. */
  push(chunk: Uint8Array): string {
    const bytes = concat(this.waiting, chunk);
    if (this.utf16 === undefined && bytes.length >= 2) {
      const encoding = utf16Of(bytes);
      this.utf16 = encoding && new TextDecoder(encoding);
    }
    const ready = this.utf16 === undefined ? 0 : this.utf16 ? bytes.length : completeBytes(bytes);
    // A copy, since the caller may fill the same buffer again.
    this.waiting = new Uint8Array(bytes.subarray(ready));
    return this.decode(bytes.subarray(0, ready));
  }

  /** The text after the last line end. */
  end(): string {
    return this.decode(this.waiting);
  }

  private decode(bytes: Uint8Array): string {
    if (bytes.length === 0) return '';
    if (this.utf16) return this.utf16.decode(bytes, { stream: true });
    const text = this.atStart ? decodeLines(bytes).replace(/^\ufeff/, '') : decodeLines(bytes);
    this.atStart = false;
    return text;
  }
}

/** The bytes of a buffer or of any view of one. Anything else is refused, as not being `expected`. */
export function bytesOf(data: unknown, expected: string): Uint8Array {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw new PuzzleError('BAD_TEXT', `Expected ${expected}, not ${quote(data)}.`);
}

/** Refuses a file that begins with this text, if it is no text file. */
export function refuseBinary(start: string): void {
  if (start.includes('\0') || start.startsWith('%PDF')) {
    throw badText(undefined, 'notText');
  }
}

/**
 * A file's text without its byte order mark, whether it is UTF-8, the UTF-16 of Excel and PowerShell, or the
 * Windows-1252 of older programs.
 * @throws `BAD_TEXT` if the file is binary, as a PDF or a workbook is.
 */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  const decoder = new ChunkDecoder();
  const text = decoder.push(bytesOf(bytes, 'bytes')) + decoder.end();
  refuseBinary(text);
  return text;
}
