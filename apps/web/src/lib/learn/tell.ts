import { cellName } from '@puzzles/grid';
import { explain, techniqueName, type Symbols, type Wording } from '@puzzles/hints/lazy';
import type { Exercise } from './exercise';
import type { Verdict } from './judge';
import type { LearnMessages } from './messages';

export interface Voice {
  words: LearnMessages['practice'];
  wording: Wording;
  symbols: Symbols;
}

/** A verdict as a heading and some sentences that name the real cells. */
export function tell(
  { puzzle, technique, strikes }: Exercise,
  { kind, entry, clue, objection }: Verdict,
  { words, wording, symbols }: Voice,
): { title: string; text: string } {
  const nameOf = (cell: number): string => cellName(cell, puzzle.width);
  const hint = clue && explain(puzzle, clue, wording, { symbols });
  const sentences = [hint?.text];
  if (kind === 'nothing') sentences.push(strikes ? words.strikeFirst : words.placeFirst);
  if (entry) {
    const [cell, digit] = [nameOf(entry.cell), entry.value];
    const practised = techniqueName(puzzle.game, technique, wording);
    if (kind === 'otherTechnique' && hint) sentences.unshift(words.otherTechnique(cell, hint.title));
    else if (kind === 'unproven')
      sentences.unshift(
        strikes ? words.unprovenStrike(cell, digit, practised) : words.unproven(cell, practised),
      );
    else if (strikes) sentences.unshift(words.stillPossible(cell, digit));
    else if (hint?.kind === 'step') sentences.unshift(words.wrongEntry(cell));

    if (objection?.reason === 'otherDigits') sentences.push(words.otherDigits(cell, objection.digits));
    else if (objection) sentences.push(words[objection.reason](cell, digit, objection.cells.map(nameOf)));
  }
  return { title: words.verdicts[kind], text: sentences.filter(Boolean).join(' ') };
}
