// The first stage of splitting a text of many puzzles: chunks become lines.
import { MAX_TEXT_LENGTH, type PuzzleError } from '@puzzles/grid';
import { badText } from '@puzzles/grid/internal';
import { ChunkDecoder, refuseBinary } from './decode';

/** A piece of a text or of a file, cut anywhere. */
export type Chunk = string | Uint8Array;

/** It also matches `\r\r\n`, which results when a program on Windows writes CRLF to a file in text mode. */
const LINE_END = /\r{0,2}\n|\r/;
/** How far into the first chunk to look for signs of a binary file, and how much of a line is held. */
const LONG_TEXT = 65_536;

/** The error that ends the reading: so much text without a break is not a list of puzzles. */
export function tooLong(start = ''): PuzzleError {
  if (/^\s*<\?xml/.test(start)) return badText(undefined, 'formNotRead', 'XML');
  const error = badText(undefined, 'tooLong');
  error.message += ' The rest was not read.';
  return error;
}

/** Cuts chunks into lines. A very long line comes in parts, of which only the last `endsLine`. */
export class LineReader {
  private readonly decoder = new ChunkDecoder();
  private received = 0;
  private partial = '';
  private isLineBegun = false;

  constructor(private readonly onText: (text: string, endsLine: boolean) => void) {}

  /** Takes the next chunk. */
  push(chunk: Chunk): void {
    const { decoder } = this;
    const text = typeof chunk === 'string' ? this.withoutByteOrderMark(chunk) : decoder.push(chunk);
    // The check waits for two bytes, which show whether this is UTF-16: there, zero bytes are part of the
    // text.
    if (this.received < 2 && this.received + chunk.length >= 2) this.checkStart(text);
    this.received += chunk.length;
    this.split(text);
    if (decoder.waiting.length > MAX_TEXT_LENGTH) throw tooLong();
  }

  /** Gives the last line, if no line end followed it. */
  end(): void {
    this.split(this.decoder.end());
    if (this.partial === '' && !this.isLineBegun) return;
    for (const line of this.partial.replace(/\r$/, '').split('\r')) this.give(line, true);
  }

  private withoutByteOrderMark(text: string): string {
    return this.received === 0 ? text.replace(/^\ufeff/, '') : text;
  }

  private checkStart(text: string): void {
    // A binary file may have no line end, and then all its bytes are still waiting to be decoded.
    refuseBinary(text.slice(0, LONG_TEXT) + (this.decoder.waiting.includes(0) ? '\0' : ''));
  }

  private split(text: string): void {
    const all = this.partial + text;
    // Carriage returns at the very end may be the start of a line end that the next chunk completes.
    const returns = /\r{0,2}$/.exec(all.slice(-2))?.[0] ?? '';
    const lines = all.slice(0, all.length - returns.length).split(LINE_END);
    const last = lines.pop() ?? '';
    const isLong = last.length > LONG_TEXT;
    this.partial = (isLong ? '' : last) + returns;
    for (const line of lines) this.give(line, true);
    if (isLong) this.give(last, false);
  }

  private give(text: string, endsLine: boolean): void {
    this.isLineBegun = !endsLine;
    this.onText(text, endsLine);
  }
}
