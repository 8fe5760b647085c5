import { cellName, type GameName } from '@puzzles/grid';
import { explain, type Clue, type Technique, type Wording } from '@puzzles/hints/lazy';
import { boardOf, type AnyPuzzle, type Board } from '@puzzles/play';
import { cluesOf, positionOf, readDiagram } from '../learn/diagram';
import { EXAMPLES } from './examples';

/** One sentence of an example. */
export interface Frame {
  text: string;
  /** Replaces the parts of the clue that the reader has not come to yet. */
  soFar: Partial<Clue>;
}

/** Everything needed to step through an example, with no solver. */
export interface WorkedExample {
  puzzle: AnyPuzzle;
  board: Board;
  clue: Clue;
  frames: Frame[];
}

const UNCONCLUDED: Partial<Clue> = { focus: [], place: [], eliminate: [] };

/** A supposition, then each link as its sentence names it, the dead end, and the conclusion on a clean board. */
function whatIfFrames({ width, givens }: AnyPuzzle, { chain }: Clue, sentences: string[]): Frame[] {
  const cellsIn = (text: string): number[] =>
    [...givens.keys()].filter((cell) => text.split(/\W/).includes(cellName(cell, width)));
  const firstLink = sentences.findIndex((text) => cellsIn(text).includes(chain[0].cell));
  const texts = [sentences.slice(0, firstLink).join(' '), ...sentences.slice(firstLink)];
  let links = 0;
  return texts.map((text, index) => {
    if (index === texts.length - 1) return { text, soFar: { suppose: null, area: [], evidence: [] } };
    const evidence = cellsIn(text);
    while (links < chain.length && evidence.includes(chain[links].cell)) links++;
    const deadEnd = index === texts.length - 2 ? {} : { deadEnd: [] };
    return { text, soFar: { chain: chain.slice(0, links), evidence, ...deadEnd } };
  });
}

/** A technique's example, told by its hint: where to look, then a sentence at a time. */
export function workedExample(game: GameName, technique: Technique, wording: Wording): WorkedExample {
  const diagram = readDiagram(EXAMPLES[game][technique]);
  const { puzzle } = diagram;
  const [clue] = cluesOf(diagram, technique);
  const { nudge, text } = explain(puzzle, clue, wording);
  const sentences = text.split(/(?<=\.)\s+/);
  const reasons = clue.suppose
    ? whatIfFrames(puzzle, clue, sentences)
    : sentences.map((text, index) => ({ text, soFar: index < sentences.length - 1 ? UNCONCLUDED : {} }));
  const needsNotes = clue.place.length === 0 || clue.suppose !== null;
  return {
    puzzle,
    board: boardOf(needsNotes ? positionOf(diagram) : { grid: puzzle.givens }),
    clue,
    frames: [{ text: nudge, soFar: { ...UNCONCLUDED, evidence: [], suppose: null } }, ...reasons],
  };
}
