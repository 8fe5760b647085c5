import type { Measure } from './fit';
import type { InterFace } from '../shape';
import { INTER_WIDTHS } from './inter-widths';

const tables: Partial<Record<InterFace, Map<string, number>>> = {};

function readTable(face: InterFace): Map<string, number> {
  const widths = INTER_WIDTHS[face].split(' ');
  let codePoint = 0;
  return new Map(
    INTER_WIDTHS.steps
      .split(' ')
      .map((step, index) => [
        String.fromCodePoint((codePoint += Number(step))),
        Number(widths[index]) / 1000,
      ]),
  );
}

function widthsOf(face: InterFace): Map<string, number> {
  return (tables[face] ??= readTable(face));
}

function measure(text: string, face: InterFace): number {
  return [...text].reduce((sum, character) => sum + (widthsOf(face).get(character) ?? 0), 0);
}

/** Measures text without its kerning, so that pages can be laid out before the font itself is loaded. */
export const measures: Record<InterFace, Measure> = {
  regular: (text) => measure(text, 'regular'),
  semibold: (text) => measure(text, 'semibold'),
};

/** Whether the font can draw a character. One that it cannot would silently print as a box. */
export function inFont(character: string): boolean {
  return widthsOf('regular').has(character);
}
