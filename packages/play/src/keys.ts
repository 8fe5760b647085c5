import { PuzzleError, type GameName } from '@puzzles/grid';
import { gameOption, quote } from '@puzzles/grid/internal';
import { GAMES } from './games';
import type { Command, KeyPress } from './games/rules';

const step = (right: number, down: number): Command => ({ type: 'step', right, down });

const SHARED_KEYS: Readonly<Record<string, Command>> = {
  ArrowUp: step(0, -1),
  ArrowLeft: step(-1, 0),
  ArrowDown: step(0, 1),
  ArrowRight: step(1, 0),
  w: step(0, -1),
  a: step(-1, 0),
  s: step(0, 1),
  d: step(1, 0),
  Home: step(-Infinity, 0),
  End: step(Infinity, 0),
  Backspace: { type: 'clear' },
  Delete: { type: 'clear' },
  z: { type: 'undo' },
  y: { type: 'redo' },
  p: { type: 'pause' },
  h: { type: 'hint' },
};

/** The letter typed. On a layout without Latin letters, it is the letter that QWERTY has on that key. */
function letterOf({ key, code }: KeyPress): string {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) && /^Key[A-Z]$/.test(code) && !/\p{Script=Latin}/u.test(key)
    ? code[3].toLowerCase()
    : '';
}

/** The digit on the physical key, so that AZERTY and Shift change nothing. On-screen keyboards have no `code`. */
function digitOf({ key, code }: KeyPress): number | null {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code) ?? /^(\d)$/.exec(key);
  return digit ? Number(digit[1]) : null;
}

/** What a key does in a game, or `null` if it is left to the browser. */
export function commandForKey(game: GameName, press: KeyPress): Command | null {
  const { commandFor } = GAMES[gameOption(game)];
  if (typeof press !== 'object' || press === null)
    throw new PuzzleError('BAD_OPTION', `A key press is an object with key and code, not ${quote(press)}.`);
  if (press.altKey) return null;
  const letter = letterOf(press);
  if (press.ctrlKey || press.metaKey) {
    if (letter === 'z') return { type: press.shiftKey ? 'redo' : 'undo' };
    return letter === 'y' && !press.shiftKey ? { type: 'redo' } : null;
  }
  const name = letter || press.key;
  const shared = Object.hasOwn(SHARED_KEYS, name) ? SHARED_KEYS[name] : null;
  return commandFor(press, letter, digitOf(press)) ?? shared;
}
