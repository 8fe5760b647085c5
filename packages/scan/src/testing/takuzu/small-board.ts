// Draws a small, sharp board from simple shapes and reads it, for tests of one look at a time.
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Puzzle } from '@puzzles/games';
import { CELL, flatten } from '../../flat-board';
import { readTakuzu } from '../../games/takuzu/read';
import { Pyramid } from '../../image/pyramid';
import type { Lattice } from '../../lattice/lattice';
import { flatLattice } from '../flat-lattice';
import { findMarks } from '../../marks/find-marks';
import type { Picture } from '../../picture';
import { likeliestAnswers } from '../../reading/alternatives';
import { UNSURE, type Reading } from '../../reading/reading';

export const SIDE = 6;
export const GIVENS = '1..0.. .0...1 ..1... 0...00 .11... ...0.1'.replaceAll(' ', '');
export const FULL = '101010 010101 110010 001101 101100 010011'.replaceAll(' ', '');

/** Draws around the middle of a cell or an edge, in units of a cell's side. */
export type Paint = (pen: SKRSContext2D) => void;

export function square(colour: string, half = 0.5): Paint {
  return (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(-half, -half, 2 * half, 2 * half);
  };
}

export function disc(colour: string, radius = 0.3, x = 0): Paint {
  return (pen) => {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, 0, radius, 0, 2 * Math.PI);
    pen.fill();
  };
}

export function strokes(colour: string, ...lines: number[][]): Paint {
  return (pen) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: 0.04 });
    pen.beginPath();
    for (const [x, y, endX, endY] of lines) {
      pen.moveTo(x, y);
      pen.lineTo(endX, endY);
    }
    pen.stroke();
  };
}

export function layers(...paints: Paint[]): Paint {
  return (pen) => paints.forEach((paint) => paint(pen));
}

export function narrow(paint: Paint): Paint {
  return layers((pen) => pen.scale(0.5, 1), paint);
}

export interface Drawing {
  /** A character for each cell, and how each character is drawn. */
  cells?: string;
  looks: Record<string, Paint>;
  ground?: string;
  /** The shade under a cell's piece. */
  shade?: (cell: number) => string | false;
  /** What stands between each two cells. */
  edges?: [number, number, Paint][];
}

export function readPicture(picture: Picture, lattice: Lattice): Reading | null {
  const board = flatten(new Pyramid(picture), lattice);
  return readTakuzu(board, findMarks(board));
}

export function read({ cells = GIVENS, looks, ground = '#fff', shade, edges = [] }: Drawing): Reading | null {
  const size = (SIDE + 2) * CELL;
  const pen = createCanvas(size, size).getContext('2d');
  const between = (first: number, second: number, paint: Paint | undefined): void => {
    const [x, y] = [(first % SIDE) + (second % SIDE), Math.floor(first / SIDE) + Math.floor(second / SIDE)];
    pen.setTransform(CELL, 0, 0, CELL, (x / 2 + 1.5) * CELL, (y / 2 + 1.5) * CELL);
    paint?.(pen);
  };
  square(ground, size)(pen);
  [...cells].forEach((character, cell) => {
    between(cell, cell, layers(square('#999', 0.51), square(shade?.(cell) || ground, 0.48)));
    between(cell, cell, looks[character]);
  });
  for (const [first, second, paint] of edges) between(first, second, paint);
  const [near, far] = [CELL, size - CELL];
  const corners = [near, far, far, near].map((x, corner) => ({ x, y: corner < 2 ? near : far }));
  return readPicture(pen.getImageData(0, 0, size, size), flatLattice(corners, SIDE, SIDE));
}

/** A reading's likeliest puzzle, its givens as text, and the cells with a runner-up below `limit`. */
export function summaryOf(
  reading: Reading | null,
  limit = UNSURE,
): { puzzle: Puzzle; givens: string; unsure: number[]; misfit: number } {
  if (!reading) throw new Error('The board was not read as a Takuzu.');
  const [puzzle] = reading.puzzlesOf(likeliestAnswers(reading.questions));
  const unsure = reading.questions.filter(({ costs }) => costs.filter((cost) => cost < limit).length > 1);
  return {
    puzzle,
    givens: puzzle.givens.map((given) => given ?? '.').join(''),
    unsure: [...new Set([...unsure.flatMap(({ cells }) => cells), ...(reading.doubts ?? [])])],
    misfit: reading.misfit,
  };
}
