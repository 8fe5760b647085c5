import { digitsOf, type Fault } from '@puzzles/play';
import type { Messages } from '../messages';
import type { CellView } from './cell-view';
import { isPiece, spoken } from './glyphs';

/** A cell's view as the strings that go into the page. */
export interface CellFace {
  label: string;
  classes: string;
  /** A digit or notes. Changing a text costs the browser far less than replacing an element. */
  text: string;
  textClass: 'pz-digit' | 'pz-notes' | 'pz-blank';
  /** Whether it takes a `Figure` instead. */
  figure: boolean;
}

const AS_WIDE_AS_A_DIGIT = '\u2007';

/** A cell's notes, or else a hint's candidates, each in its place. One text lays out faster than a box each. */
export function notesText({ notes, mark }: CellView): string {
  const digits = notes ? digitsOf(notes) : mark?.candidates;
  if (!digits) return '';
  return '123\n456\n789'
    .replace(/\d/g, (digit) => (digits.includes(Number(digit)) ? digit : AS_WIDE_AS_A_DIGIT))
    .trimEnd();
}

function labelOf({ name, glyph, given, notes, region, faults }: CellView, messages: Messages): string {
  const parts = [name, spoken(glyph, messages)];
  if (given) parts.push(messages.cell.given);
  if (notes) parts.push(messages.cell.notes(digitsOf(notes)));
  if (region) parts.push(region);
  if (faults) for (const fault of faults.split(' ')) parts.push(messages.cell.faults[fault as Fault]);
  return parts.join(', ');
}

function classesOf({ given, chosen, alike, completed, mark }: CellView): string {
  let classes = 'pz-cell';
  if (given) classes += ' pz-given';
  if (chosen) classes += ' pz-chosen';
  if (alike) classes += ' pz-alike';
  if (completed) classes += ' pz-completed';
  if (mark?.deadEnd) classes += ' pz-dead-end';
  return classes;
}

export function faceOf(view: CellView, messages: Messages): CellFace {
  const { glyph, ghost, mark } = view;
  const figure = glyph === null ? ghost !== null || mark?.struck !== undefined : isPiece(glyph);
  const text = figure ? '' : (glyph ?? notesText(view));
  const textClass = text === '' ? 'pz-blank' : glyph === null ? 'pz-notes' : 'pz-digit';
  return { label: labelOf(view, messages), classes: classesOf(view), text, textClass, figure };
}
