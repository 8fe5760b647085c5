import type { Sides } from '../cells/geometry';
import { PuzzleError, quote } from '../checks/error';
import { GAME_NAMES, MAX_TEXT_LENGTH, type GameName } from '../terms';
import { hashText } from '../generating/random';

/** What a code holds: a puzzle of one game, or a position in a puzzle. */
export type CodeKind = GameName | 'position';

/** One number of a code's body, and how many values it could have had. */
export type CodeField = readonly [value: number, choices: number];

/** Hands back the fields of a code in the order they were written. */
export interface CodeReader {
  /** The format version that it was written in. */
  version: number;
  /** The next field, which had `choices` possible values. */
  take(choices: number): number;
  /** Refuses the code unless every field has been taken. */
  finish(): void;
}

// Letters and digits only: chat apps read `_` as italics and cut a link at a final `-`.
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = 62n;
const LETTERS: Record<CodeKind, string> = { takuzu: 'T', suguru: 'S', position: 'P' };
/** The newest format version of each kind of code. Version 2 of a Takuzu holds signs and the extra disc. */
const NEWEST: Record<CodeKind, number> = { takuzu: 2, suguru: 1, position: 1 };
const CHECKSUM_LENGTH = 4;
/** The largest prime below 62⁴, so any one wrong character or swap of neighbours changes the checksum. */
const CHECKSUM_PRIME = 14_776_331;
/** A full 50×50 Suguru takes about 2,600 characters, and a position in it at most 4,500. */
const LONGEST_BODY = { puzzle: 4000, position: 5000 };

// These two are part of the stored format, so they stay as they are even if the limits on sides change.
const SHORTEST_SIDE = 2;
const SIDE_CHOICES = 49;

/** The fields with which every puzzle's code starts. */
export function sideFields({ width, height }: Sides): CodeField[] {
  return [width, height].map((side) => [side - SHORTEST_SIDE, SIDE_CHOICES]);
}

/** Takes the fields that `sideFields` gave. */
export function takeSides(reader: CodeReader): Sides {
  return {
    width: SHORTEST_SIDE + reader.take(SIDE_CHOICES),
    height: SHORTEST_SIDE + reader.take(SIDE_CHOICES),
  };
}

function toBase62(number: bigint): string {
  let text = '';
  for (let rest = number; rest > 0n; rest /= BASE) text = ALPHABET[Number(rest % BASE)] + text;
  return text;
}

function checksumOf(text: string): string {
  let checksum = 1;
  for (const character of text)
    checksum = (checksum * 1009 + ALPHABET.indexOf(character) + 1) % CHECKSUM_PRIME;
  // Without this last multiplication, swapping the body's last character with the checksum's first could go
  // unnoticed.
  return toBase62(BigInt((checksum * 1009) % CHECKSUM_PRIME)).padStart(CHECKSUM_LENGTH, '0');
}

function nounOf(kind: CodeKind): 'puzzle' | 'position' {
  return kind === 'position' ? kind : 'puzzle';
}

function damaged(kind: CodeKind, reason: string): PuzzleError {
  return new PuzzleError('BAD_CODE', `This ${nounOf(kind)} code is damaged: ${reason}.`);
}

/** The game that a code says it is for, or `null`. The code may still be damaged. */
export function gameOfCode(code: string): GameName | null {
  return GAME_NAMES.find((game) => typeof code === 'string' && code.trim().startsWith(LETTERS[game])) ?? null;
}

/** Writes a code: its kind's letter, format version, the fields as one mixed-radix number, and a checksum. */
export function writeCode(kind: CodeKind, fields: readonly CodeField[], version = 1): string {
  // The number starts with an extra 1, so that a reader can tell whether it has taken exactly all the fields.
  const body = fields.reduceRight((rest, [value, choices]) => rest * BigInt(choices) + BigInt(value), 1n);
  const text = LETTERS[kind] + ALPHABET[version] + toBase62(body);
  return text + checksumOf(text);
}

/** A code without its checksum, once it is known to be whole and of this kind. */
function checkedText(kind: CodeKind, input: string): string {
  if (typeof input !== 'string') throw new PuzzleError('BAD_CODE', `A code is text, not ${quote(input)}.`);
  if (input.length > MAX_TEXT_LENGTH) throw new PuzzleError('TOO_LARGE', 'A code may be at most 1 MB long.');
  const code = input.trim();
  const noun = nounOf(kind);
  const key = noun === 'puzzle' ? '#p=' : '&at=';
  if (code.includes(key)) throw new PuzzleError('BAD_CODE', `This is a link: its code follows "${key}".`);
  const stray = /[^0-9A-Za-z]/u.exec(code);
  if (stray) throw damaged(kind, `it holds ${quote(stray[0])}`);
  const text = code.slice(0, -CHECKSUM_LENGTH);
  if (text.length < 3 || checksumOf(text) !== code.slice(-CHECKSUM_LENGTH))
    throw damaged(kind, 'it was cut or mistyped');
  const version = ALPHABET.indexOf(text[1]);
  const named = noun === 'puzzle' ? gameOfCode(text) : text[0] === LETTERS.position && noun;
  if (version > (named ? NEWEST[named] : 1))
    throw new PuzzleError('NEWER_VERSION', 'This code comes from a later release.');
  if (!named || version < 1 || text.length > LONGEST_BODY[noun]) throw damaged(kind, `it holds no ${noun}`);
  if (named !== kind) throw new PuzzleError('BAD_CODE', `This code holds a ${named} puzzle, not a ${kind}.`);
  return text;
}

/** Opens a code made by `writeCode`, after checking that it is whole and of this kind. */
export function readCode(kind: CodeKind, code: string): CodeReader {
  const text = checkedText(kind, code);
  let rest = 0n;
  for (const character of text.slice(2)) rest = rest * BASE + BigInt(ALPHABET.indexOf(character));
  return {
    version: ALPHABET.indexOf(text[1]),
    take(choices) {
      const value = Number(rest % BigInt(choices));
      rest /= BigInt(choices);
      if (rest === 0n) throw damaged(kind, `it ends before the ${nounOf(kind)} does`);
      return value;
    },
    finish() {
      if (rest !== 1n) throw damaged(kind, `it goes on after the ${nounOf(kind)}`);
    },
  };
}

/** The six-digit number shown for the puzzle with this code. Different puzzles may share one. */
export function numberOfCode(code: string): number {
  return 100_000 + (hashText(code) % 900_000);
}
