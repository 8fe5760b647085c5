import type { GameName, Puzzle, Technique } from '@puzzles/games';
import { cellName } from '@puzzles/grid';
import type { Clue, ExplainOptions } from '@puzzles/hints/lazy';
import { boardOf, type Board } from '@puzzles/play';
import { showAnswer } from './feedback';
import { exampleExercise } from './find';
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

/** A what-if's frames: the supposition, each link as its sentence names it, the dead end, and the conclusion. */
function whatIfFrames({ width, givens }: Puzzle, { chain }: Clue, sentences: string[]): ExampleFrame[] {
  const cellsIn = (text: string): number[] =>
    [...givens.keys()].filter((cell) => text.split(/\W/).includes(cellName(cell, width)));
  const firstLink = sentences.findIndex((text) => cellsIn(text).includes(chain[0].cell));
  const texts = [sentences.slice(0, firstLink).join(' '), ...sentences.slice(firstLink)];
  let links = 0;
  return texts.map((text, index) => {
    if (index === texts.length - 1) return { text, overrides: { suppose: null, area: [], evidence: [] } };
    const evidence = cellsIn(text);
    while (links < chain.length && evidence.includes(chain[links].cell)) links++;
    const deadEnd = index === texts.length - 2 ? {} : { deadEnd: [] };
    return { text, overrides: { chain: chain.slice(0, links), evidence, ...deadEnd } };
  });
}

/** A technique's example, on a position chosen to show it clearly. */
export function workedExample<Game extends GameName>(
  game: Game,
  technique: Technique<Game>,
  wording: PracticeWording,
  options: ExplainOptions = {},
): WorkedExample<Game> {
  const exercise = exampleExercise(game, technique);
  const { puzzle, notes, task } = exercise;
  const { clue, nudge, text } = showAnswer(exercise, wording, options);
  const noConclusion = { focus: [], place: [], eliminate: [] };
  const sentences = text.split(/(?<=\.)\s+/);
  const reasons = clue.suppose
    ? whatIfFrames(puzzle, clue, sentences)
    : sentences.map((text, index) => ({ text, overrides: index < sentences.length - 1 ? noConclusion : {} }));
  return {
    puzzle,
    board: boardOf(task === 'place' ? { grid: puzzle.givens } : { grid: puzzle.givens, notes }),
    clue,
    frames: [{ text: nudge, overrides: { ...noConclusion, evidence: [], suppose: null } }, ...reasons],
  };
}
