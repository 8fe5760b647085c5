import { PuzzleError } from '@puzzles/grid';
import { encode } from 'uqr';
import { GREY, runs, type Box, type Shape } from '../shape';

/** 0.42 mm: five dots of an office printer, and about the least that a phone reads from paper. */
const SMALLEST_MODULE = 1.2;
/** The capacity of a version 25 code, which has 117 modules (squares) a side. Phones rarely read larger ones. */
const LONGEST_URL = 1273;
/** The white that scanners need around a code, in modules. */
const QUIET_ZONE = 4;
/** A code's side, unless its modules would be too small. It grows with the width of its slot. */
const USUAL_SIDE = { points: 34, slotWidthPerPoint: 14 };

/** A QR code at the size it will be printed. */
export interface QrCode {
  url: string;
  side: number;
  /** The space to leave around it. */
  clearance: number;
  draw(x: number, y: number): Shape;
}

function tooDense(place: number, remedy: string): PuzzleError {
  return new PuzzleError('TOO_LARGE', `The QR code of puzzle ${place} would be too dense to scan. ${remedy}`);
}

/** The code for the puzzle at `place`. It grows to stay scannable, up to half of the puzzle's slot. */
export function makeQrCode(url: string, place: number, slot: Box): QrCode {
  if (url.length > LONGEST_URL) throw tooDense(place, 'Print it without QR codes.');
  const { size, data } = encode(url, { ecc: 'L', boostEcc: true, border: 0 });
  const module = Math.max(
    SMALLEST_MODULE,
    (USUAL_SIDE.points + slot.width / USUAL_SIDE.slotWidthPerPoint) / size,
  );
  if (size * module > Math.min(slot.width, slot.height) / 2) {
    throw tooDense(place, 'Put fewer puzzles on a page, or print without QR codes.');
  }
  return {
    url,
    side: size * module,
    clearance: QUIET_ZONE * module,
    draw: (x, y) => ({
      kind: 'boxes',
      grey: GREY.ink,
      boxes: data.flatMap((dark, row) =>
        runs(size, (column) => dark[column]).map(([start, end]) => ({
          x: x + start * module,
          y: y + row * module,
          width: (end - start) * module,
          height: module,
        })),
      ),
    }),
  };
}
