import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import { expect } from 'vitest';

export function suguruPack(count: number, options: Parameters<typeof suguru.generate>[0] = { size: 5 }) {
  return Array.from({ length: count }, (_, seed) => suguru.generate({ level: 'easy', ...options, seed }));
}

export function takuzuPack(count: number, options: Parameters<typeof takuzu.generate>[0] = { size: 6 }) {
  return Array.from({ length: count }, (_, seed) => takuzu.generate({ level: 'easy', ...options, seed }));
}

/** What `toThrow` should find in a `PuzzleError`. */
export function refusal(code: string, cause: string) {
  return expect.objectContaining({ name: 'PuzzleError', code, message: expect.stringContaining(cause) });
}
