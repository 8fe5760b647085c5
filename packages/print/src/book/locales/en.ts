import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'One puzzle with its solution' : `${count} puzzles with solutions`),
  contents: 'Contents',
  howToPlay: 'How to play',
  promise:
    'Every puzzle in this book has exactly one solution, and can be solved by reasoning alone. You never need to guess.',
  stars: 'The stars show how much work a puzzle takes, from one for the gentlest to seven for the toughest.',
  example: 'A worked example',
  exampleKey:
    'Columns have letters and rows have numbers, so B3 is the second cell of the third row. Grey shows where to look, corners mark the cells that a step relies on, and a square what it fills in.',
  step: (number) => `Step ${number}`,
  start: 'The puzzle',
  finish: 'Go on in the same way until every cell is filled.',
  chapter: (number) => `Chapter ${number}`,
  puzzle: (number) => `Puzzle ${number}`,
  puzzles: (first, last) => `Puzzles ${first}–${last}`,
  solutionOn: (page) => `Solution on page\u00a0${page}`,
  typefaces: 'Set in Literata and Inter.',
};
