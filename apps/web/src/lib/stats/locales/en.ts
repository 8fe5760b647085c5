import { grammarOf } from '@puzzles/grid/internal';

const { plural } = grammarOf('en-GB');

export const messages = {
  description: 'Your results at every size and level. Only a solve without hints can set a record.',
  solved: 'Solved',
  best: 'Best time',
  mean: 'Mean time',
  noRecord: 'No record yet',
  nothingYet: 'Solve a puzzle, and your times appear here.',
  transfer: 'Take your progress with you',
  transferText:
    'Save your games, results, streaks and practice as a file, and open it on another device. It is merged with what is there, and nothing is lost.',
  export: 'Export progress',
  import: 'Import progress',
  added: (count: number): string => plural(count, 'One item was added.', `${count} items were added.`),
  nothingNew: 'There was nothing new in this file.',
  damaged: (count: number): string =>
    plural(count, 'One damaged item was left out.', `${count} damaged items were left out.`),
  notAnExport: 'This file is not an export from this site, or it was cut short. Nothing was changed.',
  newer: 'This file comes from a later version. Reload the page and try again.',
  tooLarge: 'This file is too large to be an export. Nothing was changed.',
};
