import type { Measure } from '../fit-text';
import type { Weight } from '../shape';
import { INTER_WIDTHS } from './inter-widths';

const tables: Partial<Record<Weight, Map<string, number>>> = {};

function readTable(weight: Weight): Map<string, number> {
  const widths = INTER_WIDTHS[weight].split(' ');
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

function widthsOf(weight: Weight): Map<string, number> {
  return (tables[weight] ??= readTable(weight));
}

function measure(text: string, weight: Weight): number {
  return [...text].reduce((sum, character) => sum + (widthsOf(weight).get(character) ?? 0), 0);
}

/** Measures text without its kerning, so that pages can be laid out before the font itself is loaded. */
export const measures: Record<Weight, Measure> = {
  regular: (text) => measure(text, 'regular'),
  semibold: (text) => measure(text, 'semibold'),
};

/** Whether the font can draw a character. One that it cannot would silently print as a box. */
export function inFont(character: string): boolean {
  return widthsOf('regular').has(character);
}
