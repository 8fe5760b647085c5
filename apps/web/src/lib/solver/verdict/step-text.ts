import { readingOf, type Language, type Reading } from '@puzzles/board/unstable';
import { explain, type Symbols } from '@puzzles/hints/lazy';
import type { AnyPuzzle } from '@puzzles/play';
import type { SolverMessages } from '../messages';
import { cellsCorrected, type Walkthrough } from './walkthrough';

/** One step of a walkthrough in words. */
export interface StepText {
  title: string;
  text: string;
  /** As in "Step 2 of 30". Empty at the start and at the solution. */
  place: string;
  /** Given if the step is read in parts. */
  reading?: Reading | null;
}

export function stepText(
  puzzle: AnyPuzzle,
  walkthrough: Walkthrough,
  { step, part }: { step: number; part: number },
  { language, words, symbols }: { language: Language; words: SolverMessages; symbols: Symbols },
): StepText {
  const clues = walkthrough.steps.map(({ clue }) => clue);
  const stuck = clues.some(({ kind }) => kind === 'stuck');
  const count = clues.length;

  if (step > clues.length)
    return { title: words.solution, text: stuck ? words.searched : words.finished, place: '' };
  if (step > 0) {
    const hint = explain(puzzle, clues[step - 1], language.wording, { symbols });
    return {
      title: hint.title,
      text: hint.text,
      place: words.stepOf(step, count),
      reading: readingOf(hint, part),
    };
  }

  const outlook = stuck ? words.beyond : words.reasoned(count);
  if (!walkthrough.position) return { title: words.start, text: outlook, place: '' };
  const { wrong, lostNotes } = cellsCorrected(walkthrough);
  const faults = [
    ...(wrong.length > 0 ? [words.position.wrong(wrong.length)] : []),
    ...(lostNotes.length > 0 ? [words.position.lostNotes(lostNotes.length)] : []),
  ];
  const sentences =
    faults.length > 0 ? [...faults, words.position.corrected] : [words.position.right, outlook];
  return { title: words.position.title, text: sentences.join(' '), place: '' };
}
