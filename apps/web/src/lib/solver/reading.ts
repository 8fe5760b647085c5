import { parseEither, PuzzleError, type PuzzleErrorCode } from '@puzzles/grid';
import { tryReadings } from '@puzzles/grid/internal';
import type { AnyPuzzle } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

/** Why a text was not read. `message` is the library's, in English. */
export interface Refusal {
  code: PuzzleErrorCode;
  line?: number;
  message?: string;
}

/** One puzzle, several to choose from, or a refusal. */
export type Reading = { puzzles: AnyPuzzle[] } | { refusal: Refusal };

/** Every way in which naming the game, or the symbol for an empty cell, can settle a doubt. */
const WAYS: ((text: string) => AnyPuzzle)[] = [
  ...(['2', '0', 'x'] as const).map((empty) => (text: string) => takuzu.parse(text, { empty })),
  suguru.parse,
];

/** Reads a puzzle of either game in any form. */
export function readPuzzle(text: string): Reading {
  try {
    return { puzzles: [parseEither(text, { takuzu: takuzu.parse, suguru: suguru.parse })] };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, line, message } = error;
    const puzzles = code === 'AMBIGUOUS_TEXT' ? tryReadings(WAYS, (parse) => parse(text)).puzzles : [];
    return puzzles.length > 1 ? { puzzles } : { refusal: { code, line, message } };
  }
}
