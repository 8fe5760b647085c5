import { CORES, FORMS, type Form, type Puzzle } from '../games';
import { badUsage } from '../status';
import { drawBoard } from './board';

/** How results are written. */
export interface Style {
  format: Form;
  /** Whether a person is looking, so that text is drawn as a board. */
  terminal: boolean;
}

/** A puzzle in the form asked for. In JSON it stands under `puzzle`, with `facts` beside it. */
export function writePuzzle(puzzle: Puzzle, { format, terminal }: Style, facts: object = {}): string {
  const { game } = puzzle;
  if (!FORMS[game].includes(format)) {
    throw badUsage(`A ${game} cannot be written as ${format}. Use one of ${FORMS[game].join(', ')}.`);
  }
  if (format === 'json') return JSON.stringify({ puzzle, ...facts });
  const text = CORES[game].format(puzzle, format);
  if (format !== 'text' || !terminal) return text;
  return [...(text.match(/^#.*/) ?? []), drawBoard(puzzle, puzzle.givens)].join('\n');
}
