import type { GameName, Puzzle } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import { explain, type Clue, type ExplainOptions, type HintPart, type Placement } from '@puzzles/hints/lazy';
import { boardOf, type Board } from '@puzzles/play';
import { advance } from './diagram';
import type { Exercise } from './exercise';
import { showAnswer } from './feedback';
import { exampleExercise } from './find';
import type { Diagram } from './game-module';
import type { PracticeTechnique } from './techniques';
import type { PracticeWording } from './wording';

/** One sentence of a worked example, and what to draw with it. */
export interface ExampleFrame {
  /** The sentence. */
  text: string;
  /** Draw `{ ...clue, ...overrides }`, which leaves out what the reader has not come to yet. */
  overrides: Partial<Clue>;
}

/** A technique explained a sentence at a time. It is plain data, so showing it needs no solver. */
export interface WorkedExample<Game extends GameName = GameName> {
  /** The position. Everything filled in so far is a given. */
  puzzle: Puzzle<Game>;
  /** What to draw on it, with notes if the technique needs them. */
  board: Board;
  /** The whole reasoning. */
  clue: Clue;
  /** Where to look, then each sentence of the reason. Only the last shows the conclusion. */
  frames: ExampleFrame[];
}

const sentencesIn = (text: string): string[] => text.split(/(?<=\.)\s+/);

/** Hides the reasoning, for the frames before and after it. */
function noSupposition({ chainStrikes, signs }: Clue): Partial<Clue> {
  return {
    suppose: null,
    evidence: [],
    ...(chainStrikes && { chainStrikes: [] }),
    ...(signs && { signs: [] }),
  };
}

/** The candidates that some entries take from `cells`. A pair in a chain can be seen only once these are struck. */
function takenBy(entries: Placement[], diagram: Diagram, cells: number[]): Placement[] {
  const { puzzle, notes } = advance(diagram, entries);
  return cells
    .filter((cell) => puzzle.givens[cell] === null)
    .flatMap((cell) => diagram.notes[cell].map((value) => ({ cell, value })))
    .filter(({ cell, value }) => !notes[cell].includes(value));
}

/**
 * A what-if's frames: the supposition, each link as its sentence names it, the dead end, and the conclusion.
 * What a frame shows follows from the cells that its sentence names. A test checks every example in every language.
 */
function whatIfFrames(diagram: Diagram, clue: Clue, [opening, ...rest]: HintPart[]): ExampleFrame[] {
  const { puzzle } = diagram;
  const { suppose, chain, chainStrikes } = clue;
  const texts = [opening.text, ...rest.flatMap(({ text }) => sentencesIn(text))];
  let links = 0;
  let strikes = 0;
  return texts.map((text, index) => {
    if (index === texts.length - 1) return { text, overrides: { ...noSupposition(clue), area: [] } };
    const words = text.split(/\W/);
    const evidence = [...puzzle.givens.keys()].filter((cell) => words.includes(cellName(cell, puzzle.width)));
    const names = (strike?: Placement): boolean =>
      !!strike && evidence.includes(strike.cell) && words.includes(String(strike.value));
    if (index > 0) {
      while (links < chain.length && evidence.includes(chain[links].cell)) links++;
      while (names(chainStrikes?.[strikes])) strikes++;
    }
    const struck = suppose &&
      chainStrikes && {
        chainStrikes: chainStrikes.slice(0, strikes),
        eliminate: takenBy([suppose, ...chain.slice(0, links)], diagram, evidence),
      };
    const deadEnd = index === texts.length - 2 ? {} : { deadEnd: [] };
    return { text, overrides: { chain: chain.slice(0, links), evidence, ...struck, ...deadEnd } };
  });
}

/** The answer to an exercise, a sentence at a time. */
export function workThrough<Game extends GameName>(
  exercise: Exercise<Game>,
  wording: PracticeWording,
  options: ExplainOptions,
): WorkedExample<Game> {
  const { puzzle, notes, task } = exercise;
  const { clue, nudge, text } = showAnswer(exercise, wording, options);
  const noConclusion = { focus: [], place: [], eliminate: [] };
  const { parts } = explain(puzzle, clue, wording.hints, options);
  const reasons = parts
    ? whatIfFrames(exercise, clue, parts)
    : sentencesIn(text).map((text, index, sentences) => ({
        text,
        overrides: index < sentences.length - 1 ? noConclusion : {},
      }));
  return {
    puzzle,
    board: boardOf(task === 'place' ? { grid: puzzle.givens } : { grid: puzzle.givens, notes }),
    clue,
    frames: [{ text: nudge, overrides: { ...noConclusion, ...noSupposition(clue) } }, ...reasons],
  };
}

/** A technique's example, on a position chosen to show it clearly. */
export function workedExample<Game extends GameName>(
  game: Game,
  technique: PracticeTechnique<Game>,
  wording: PracticeWording,
  options: ExplainOptions = {},
): WorkedExample<Game> {
  return workThrough(exampleExercise(game, technique), wording, options);
}
