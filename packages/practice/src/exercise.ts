import { checkPuzzle, decode, type GameName, type Puzzle } from '@puzzles/games';
import { cellName, PuzzleError } from '@puzzles/grid';
import { checkCellList, choiceOption, quote, wholeOption } from '@puzzles/grid/internal';
import type { Placement } from '@puzzles/hints/lazy';
import { diagramOf, moduleOf, readDiagram, stepsOf, writeDiagram } from './diagram';
import type { Diagram } from './game-module';
import { practiceTechniques, type PracticeTechnique } from './techniques';

/** A position in which to use one technique, as plain data. */
export interface Exercise<Game extends GameName = GameName> {
  /** The technique to use. */
  technique: PracticeTechnique<Game>;
  /**
   * What an answer lists: values to `place`, or candidates to `eliminate`. A what-if is `suppose`,
   * whose answer is also values to place.
   */
  task: 'place' | 'eliminate' | 'suppose';
  /** The board. Everything filled in so far is a given. */
  puzzle: Puzzle<Game>;
  /** The candidates left in each cell, all empty in Takuzu. A `place` task is meant to be shown without them. */
  notes: readonly (readonly number[])[];
}

/** `technique`, if it is one of this game's. */
export function techniqueOption<Game extends GameName>(
  game: Game,
  technique: unknown,
): PracticeTechnique<Game> {
  return choiceOption(`A ${game} technique`, technique, practiceTechniques(game));
}

/** The exercise of using a technique in a diagram. It is refused if the technique finds nothing there. */
export function exerciseOf<Game extends GameName>(
  { puzzle, notes }: Diagram<Game>,
  technique: PracticeTechnique<Game>,
): Exercise<Game> {
  const step = stepsOf({ puzzle, notes }, technique).at(0);
  if (!step)
    throw new PuzzleError('BAD_PUZZLE', `The technique ${technique} finds nothing in this position.`);
  const task = 'chain' in step ? 'suppose' : step.place.length > 0 ? 'place' : 'eliminate';
  return { technique, task, puzzle, notes };
}

/** Refuses anything but a well-formed exercise whose technique applies. */
export function checkExercise(exercise: Exercise): void {
  if (!exercise?.puzzle) {
    const found = typeof exercise === 'object' && exercise ? 'an object without a puzzle' : quote(exercise);
    throw new PuzzleError('BAD_PUZZLE', `An exercise is what findExercise gives, not ${found}.`);
  }
  const { puzzle, notes, technique, task } = exercise;
  checkPuzzle(puzzle);
  checkCellList('notes', notes, puzzle.givens.length);
  diagramOf(puzzle).notes.forEach((allowed, cell) => {
    const digits = notes[cell];
    const fits = Array.isArray(digits) && digits.every((digit) => allowed.includes(digit));
    if (fits && (digits.length > 0 || allowed.length === 0)) return;
    const expected = allowed.length > 0 ? `one or more of ${allowed.join(', ')}` : 'nothing';
    throw new PuzzleError(
      'BAD_PUZZLE',
      `The notes of ${cellName(cell, puzzle.width)} must list ${expected}.`,
    );
  });
  const expected = exerciseOf(exercise, techniqueOption(puzzle.game, technique)).task;
  if (task !== expected)
    throw new PuzzleError('BAD_PUZZLE', `The task of ${technique} is "${expected}", not ${quote(task)}.`);
}

/** Refuses an answer that could not be entered on the exercise's board. One that is merely wrong passes. */
export function checkAnswer({ puzzle, notes, task }: Exercise, answer: readonly Placement[]): void {
  const refuse = (message: string): never => {
    throw new PuzzleError('BAD_OPTION', message);
  };
  if (!Array.isArray(answer)) refuse(`An answer is an array of { cell, value }, not ${quote(answer)}.`);
  const seen = new Set<string>();
  for (const entry of answer) {
    if (typeof entry !== 'object' || entry === null || Array.isArray(entry))
      refuse(`Each entry of an answer is { cell, value }, not ${quote(entry)}.`);
    const cell = wholeOption('cell', entry.cell, 0, puzzle.givens.length - 1);
    const name = cellName(cell, puzzle.width);
    if (puzzle.givens[cell] !== null) refuse(`${name} is already filled.`);
    if (task === 'eliminate') choiceOption(`A candidate of ${name}`, entry.value, notes[cell]);
    else choiceOption(`The value of ${name}`, entry.value, moduleOf(puzzle.game).valuesAt(puzzle, cell));
    const subject = task === 'eliminate' ? `${entry.value} in ${name}` : name;
    if (seen.has(subject)) refuse(`The answer has ${subject} twice.`);
    seen.add(subject);
  }
}

/** An exercise as one short line of text, which every later release can decode. */
export function encodeExercise(exercise: Exercise): string {
  checkExercise(exercise);
  return `${exercise.technique} ${writeDiagram(exercise)}`;
}

/** The exercise in a line from `encodeExercise`. A damaged line is `BAD_CODE`. */
export function decodeExercise(text: string): Exercise {
  const [id, code, ...eliminated] = typeof text === 'string' ? text.trim().split(/\s+/) : [];
  if (!code)
    throw new PuzzleError('BAD_CODE', `An encoded exercise is a technique and a code, not ${quote(text)}.`);
  const { game } = decode(code);
  const technique = practiceTechniques(game).find((each) => each === id);
  if (!technique) throw new PuzzleError('BAD_CODE', `${quote(id)} is not a ${game} technique.`);
  const diagram = readDiagram(game, [code, ...eliminated].join(' '));
  if (stepsOf(diagram, technique).length === 0)
    throw new PuzzleError('BAD_CODE', `The technique ${technique} finds nothing in this position.`);
  return exerciseOf(diagram, technique);
}
