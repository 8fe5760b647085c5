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
    'Your progress is stored only in this browser. Export it as a backup, or to add it to another device.',
  export: 'Export progress',
  import: 'Import progress',
  added: (count: number): string =>
    plural(
      count,
      'One item was added (a game, result or lesson).',
      `${count} items were added (games, results and lessons).`,
    ),
  nothingNew: 'There was nothing new in this file.',
  unsaved: (count: number): string =>
    plural(
      count,
      'One item could not be saved, because this browser’s storage is full or blocked. Keep the file, and import it again when there is room.',
      `${count} items could not be saved, because this browser’s storage is full or blocked. Keep the file, and import it again when there is room.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'One game was played differently here and there. Both attempts are kept, and you can switch between them in the game.',
      `${count} games were played differently here and there. All attempts are kept, and you can switch between them in each game.`,
    ),
  damaged: (count: number): string =>
    plural(count, 'One damaged item was left out.', `${count} damaged items were left out.`),
  notAnExport: 'This file is not an export from this site, or it was cut short. Nothing was changed.',
  newer: 'This file comes from a later version. Reload the page and try again.',
  tooLarge: 'This file is too large to be an export. Nothing was changed.',
  safety: {
    title: 'Keep it safe',
    clearing: 'Clearing the browser’s data deletes your progress, and so does closing a private window.',
    persistent: 'This browser has agreed not to delete it by itself.',
    notPersistent: 'This browser has not promised to keep it, and may delete it when space runs short.',
    safari:
      'Safari deletes it after seven days of use without a visit here. Adding this site to the Home Screen or Dock prevents that. The app may start empty, so export here and import there.',
  },
  remove: 'Remove',
  removeGame: (game: string): string => `Remove ${game}`,
  removed: 'The game was removed.',
};
