import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Fill every cell with ${disc} or ${ring}.`,
    triples: 'No three alike may stand next to each other in a row or column.',
    balance: 'Each row and column holds as many of one kind as of the other.',
    oddLines: 'A line of odd length holds one extra of either kind.',
    extraDisc: (disc, ring) => `A line of odd length holds one more ${disc} than ${ring}.`,
    extraDiscOnly: (disc, ring) => `Each row and column holds one more ${disc} than ${ring}.`,
    extraDiscRemark: (disc, ring) => `One more ${disc} than ${ring} in each line`,
    distinctLines: 'No two rows are the same, and no two columns.',
    linesMayRepeat: 'Equal lines are allowed',
    exceptions: 'A note under a puzzle overrides these rules.',
  },
  withSigns: {
    name: 'Takuzu with signs',
    signs: 'Two cells with = between them hold the same kind; with × between them, they differ.',
  },
  suguru: {
    name: 'Suguru',
    regions:
      'Fill each outlined region with the digits from 1 up to its number of cells, once each: a region of three cells holds 1, 2 and 3.',
    touching: 'Equal digits never touch, not even at a corner.',
  },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert' },
  master: 'Master',
  number: (number) => `No. ${number}`,
  solution: 'Solution',
  solutions: 'Solutions',
  playOnline: 'Play online',
};
