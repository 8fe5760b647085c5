import { digitsOf, type ShownFault } from '@puzzles/play';
import type { Messages } from '../messages';
import type { CellView } from './cell-view';
import { glyphName, isPiece } from './glyphs';

type CellAttribute =
  | 'class'
  | 'tabindex'
  | `aria-${'selected' | 'readonly' | 'invalid'}`
  | `data-${'faults' | 'shade' | 'mark'}`;

/** The strings that go into the page for one cell. */
export interface CellMarkup {
  attributes: Record<CellAttribute, string | undefined>;
  /** A digit or notes. Changing a text costs the browser far less than replacing an element. */
  text: string;
  textAttributes: { class: string; 'data-lit': string | undefined };
  /** Whether the cell needs elements instead of text: for a piece, a hint's value or notes that are struck out. */
  drawn: boolean;
}

const AS_WIDE_AS_A_DIGIT = '\u2007';

/** A cell's notes with those that a hint speaks of, or else a hint's candidates, in three rows. One text lays out faster than a box for each. */
export function notesText({ notes, mark }: CellView): string {
  const digits = notes ? digitsOf(notes).concat(mark?.struck ?? [], mark?.restored ?? []) : mark?.candidates;
  if (!digits) return '';
  return '123\n456\n789'
    .replace(/\d/g, (digit) => (digits.includes(Number(digit)) ? digit : AS_WIDE_AS_A_DIGIT))
    .trimEnd();
}

/** What a screen reader says of a cell. */
export function labelOf(
  view: CellView,
  name: string,
  relations: string | undefined,
  messages: Messages,
): string {
  const { glyph, given, notes, faults } = view;
  let label = `${name}, ${glyphName(glyph, messages)}`;
  if (given) label += `, ${messages.cell.given}`;
  if (notes) label += `, ${messages.cell.notes(digitsOf(notes))}`;
  if (relations) label += `, ${relations}`;
  if (faults)
    for (const fault of faults.split(' ')) label += `, ${messages.cell.faults[fault as ShownFault]}`;
  return label;
}

function classesOf({ shadedGiven, chosen, completed, mark }: CellView): string {
  let classes = 'pz-cell';
  if (shadedGiven) classes += ' pz-shaded-given';
  if (chosen) classes += ' pz-chosen';
  if (completed) classes += ' pz-completed';
  if (mark?.deadEnd) classes += ' pz-dead-end';
  return classes;
}

/** A cell's attributes and text. */
export function markupOf(view: CellView): CellMarkup {
  const { glyph, ghost, mark, chosen, given, faults } = view;
  const drawn = glyph === null ? ghost !== null || mark?.struck !== undefined : isPiece(glyph);
  const valueClass = given ? 'pz-value' : 'pz-value pz-entry';
  return {
    attributes: {
      class: classesOf(view),
      tabindex: chosen === undefined ? undefined : chosen ? '0' : '-1',
      'aria-selected': chosen?.toString(),
      'aria-readonly': given ? 'true' : undefined,
      'aria-invalid': faults ? 'true' : undefined,
      'data-faults': faults || undefined,
      'data-shade': view.shade,
      'data-mark': mark?.role,
    },
    text: drawn ? '' : (glyph ?? notesText(view)),
    textAttributes: {
      // An empty cell keeps the class of notes, so that notes come and go with no restyling.
      class: drawn ? 'pz-blank' : glyph === null ? 'pz-notes' : valueClass,
      'data-lit': view.litNote?.toString(),
    },
    drawn,
  };
}
