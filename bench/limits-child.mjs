// The limits that only a program can reach. It is plain JavaScript because tsx would add its own memory.
import { readFileSync } from 'node:fs';
import { decode, encode, parseAll, PuzzleError } from '../packages/games/dist/index.js';
import { decodePosition, encodePosition, Progress } from '../packages/play/dist/index.js';

const JOBS = {
  import(path) {
    const { damaged } = new Progress().import(readFileSync(path, 'utf8'));
    if (damaged > 0) throw new Error(`${damaged} games were damaged.`);
  },
  parseAll(path) {
    const { error } = parseAll(readFileSync(path, 'utf8')).at(-1);
    if (error) throw error;
  },
  position(path) {
    const { puzzle, position } = JSON.parse(readFileSync(path, 'utf8'));
    decodePosition(decode(encode(puzzle)), encodePosition(puzzle, position));
  },
};

try {
  const [job, path] = process.argv.slice(2);
  JOBS[job](path);
} catch (error) {
  if (!(error instanceof PuzzleError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
