import { cellName } from '@puzzles/grid';
import { explain, techniqueName, type Hint, type Symbols, type Wording } from '@puzzles/hints/lazy';
import type { Exercise } from './exercise';
import { reveal, type Verdict } from './judge';
import type { LearnMessages } from './messages';

interface Voice {
  words: LearnMessages['practice'];
  wording: Wording;
  symbols: Symbols;
}

/** Why the verdict is what it is. */
function reasons(
  { puzzle, technique, strikes }: Exercise,
  verdict: Verdict,
  hint: Hint | undefined,
  voice: Voice,
): (string | undefined)[] {
  const { words, wording } = voice;
  const { kind, entry, objection } = verdict;
  if (!entry) return [hint?.text ?? (strikes ? words.strikeFirst : words.placeFirst)];
  const nameOf = (cell: number): string => cellName(cell, puzzle.width);
  const [cell, digit] = [nameOf(entry.cell), entry.value];
  if (hint?.kind === 'step')
    return [kind === 'wrong' ? words.wrongEntry(cell) : words.otherTechnique(cell, hint.title), hint.text];

  let objected: string | undefined;
  if (objection?.reason === 'otherDigits') objected = words.otherDigits(cell, objection.digits);
  else if (objection?.reason === 'ownDigit') objected = words.ownDigit(digit, objection.cells.map(nameOf));
  else if (objection) objected = words[objection.reason](cell, digit, objection.cells.map(nameOf));
  if (kind === 'wrong') return [hint?.text ?? words.stillPossible(cell, digit), objected];
  const practised = techniqueName(puzzle.game, technique, wording);
  return [objected, strikes ? words.unprovenStrike(cell, digit, practised) : words.unproven(cell, practised)];
}

/** A verdict as a heading and some sentences that name the real cells. */
export function tell(exercise: Exercise, verdict: Verdict, voice: Voice): { title: string; text: string } {
  const { kind, entry, clue, objection } = verdict;
  const inWords = ({ clue }: Verdict): Hint | undefined =>
    clue && explain(exercise.puzzle, clue, voice.wording, { symbols: voice.symbols });
  const sentences = reasons(exercise, verdict, inWords(verdict), voice);
  // With nothing to point at near the entry, the learner is at least sent to the right place.
  if (entry && !clue && !objection) sentences.push(inWords(reveal(exercise))?.nudge);
  return { title: voice.words.verdicts[kind], text: sentences.filter(Boolean).join(' ') };
}
