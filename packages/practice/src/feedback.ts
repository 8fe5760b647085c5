import { cellName } from '@puzzles/grid';
import { checkOptionNames, symbolsOption } from '@puzzles/grid/internal';
import { explain, techniqueName, type Clue, type ExplainOptions, type Placement } from '@puzzles/hints/lazy';
import { checkAnswer, checkExercise, type Exercise } from './exercise';
import { answerOf, judgeAnswer, answerClue, type Judgement } from './judge';
import { checkWording, type PracticeWording } from './wording';

/** What to tell a learner about an answer, in words and as cells to mark. */
export interface Feedback {
  /**
   * - `right`: every entry follows from the technique, or from simpler steps that the other entries make possible.
   * - `wrong`: an entry is false, or eliminates a candidate that a solution has.
   * - `other-technique`: an entry is true, but follows from a different technique.
   * - `unproven`: an entry is true, but no single step of the exercise's level or below, short of a what-if, proves it.
   * - `empty`: the answer has no entries.
   * - `shown`: the answer is given away, on request or because the whole board was solved by other means.
   */
  kind: 'right' | 'wrong' | 'other-technique' | 'unproven' | 'empty' | 'shown';
  /** A heading, such as "Not quite". */
  title: string;
  /** Why, naming the real cells and values. */
  text: string;
  /** The entry at fault, if there is one. */
  entry: Placement | null;
  /** The reasoning that `text` gives, if it gives one, with the cells to light up. */
  clue: Clue | null;
  /** The cells that `text` names as keeping the technique from proving `entry`. */
  obstacles: number[];
}

/** One right answer to an exercise, with its explanation. */
export interface ShownAnswer extends Feedback {
  /** Always `shown`. */
  kind: 'shown';
  /** The reasoning. Its `area` is what `nudge` points at. */
  clue: Clue;
  /** Where to look, without the answer. */
  nudge: string;
  /** The entries, as `judge` takes them. */
  answer: Placement[];
}

function objectionText({ puzzle }: Exercise, judgement: Judgement, { messages }: PracticeWording): string {
  const { entry, objection } = judgement;
  if (!entry || !objection) return '';
  const cell = cellName(entry.cell, puzzle.width);
  if (objection.reason === 'otherDigits') return messages.otherDigits(cell, objection.digits);
  const places = objection.cells.map((each) => cellName(each, puzzle.width));
  if (objection.reason === 'subsetDigit') return messages.subsetDigit(entry.value, places);
  return messages[objection.reason](cell, entry.value, places);
}

function sentencesOf(
  exercise: Exercise,
  judgement: Judgement,
  wording: PracticeWording,
  options: ExplainOptions,
): string[] {
  const { puzzle, technique, task } = exercise;
  const { kind, entry, clue } = judgement;
  const { messages, hints } = wording;
  const hint = clue && explain(puzzle, clue, hints, options);
  if (!entry) return [hint?.text ?? (task === 'eliminate' ? messages.eliminateFirst : messages.placeFirst)];

  const cell = cellName(entry.cell, puzzle.width);
  if (hint?.kind === 'step')
    return [
      kind === 'wrong' ? messages.wrongEntry(cell) : messages.otherTechnique(cell, hint.title),
      hint.text,
    ];
  if (hint) return [hint.text];

  const objection = objectionText(exercise, judgement, wording);
  // With no reason to point at, the learner is at least told where to look.
  const nudge = objection ? '' : explain(puzzle, answerClue(exercise), hints, options).nudge;
  const name = techniqueName(puzzle.game, technique, hints);
  const unproven =
    task === 'eliminate'
      ? messages.unprovenElimination(cell, entry.value, name)
      : messages.unproven(cell, name);
  if (kind !== 'wrong') return [objection, unproven, nudge];
  if (task === 'eliminate') return [messages.stillPossible(cell, entry.value), objection, nudge];
  // A what-if may decide the cell after all, by a chain that is too long to tell.
  return [messages.wrongEntry(cell), objection, task === 'place' ? unproven : '', nudge];
}

function checkArguments(exercise: Exercise, wording: PracticeWording, options: ExplainOptions): void {
  checkExercise(exercise);
  checkWording(wording);
  checkOptionNames(options, ['symbols']);
  symbolsOption(options.symbols);
}

/**
 * Says whether an answer is right, and why. The answer lists values to place or candidates to eliminate,
 * as the exercise's `task` says. Any part of any use of the technique is enough.
 * @throws `BAD_OPTION` for an answer that could not be entered on the board.
 */
export function judge(
  exercise: Exercise,
  answer: readonly Placement[],
  wording: PracticeWording,
  options: ExplainOptions = {},
): Feedback {
  checkArguments(exercise, wording, options);
  checkAnswer(exercise, answer);
  const judgement = judgeAnswer(exercise, answer);
  const { kind, entry = null, clue = null, objection } = judgement;
  return {
    kind,
    title: wording.messages.titles[kind],
    text: sentencesOf(exercise, judgement, wording, options).filter(Boolean).join(' '),
    entry,
    clue,
    obstacles: objection && 'cells' in objection ? objection.cells : [],
  };
}

/** An answer for a learner who asks for help: first show its `nudge`, then its `text`. */
export function showAnswer(
  exercise: Exercise,
  wording: PracticeWording,
  options: ExplainOptions = {},
): ShownAnswer {
  checkArguments(exercise, wording, options);
  const clue = answerClue(exercise);
  const { text, nudge } = explain(exercise.puzzle, clue, wording.hints, options);
  const title = wording.messages.titles.shown;
  return { kind: 'shown', title, text, entry: null, clue, obstacles: [], nudge, answer: answerOf(clue) };
}
