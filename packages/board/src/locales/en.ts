import type { PuzzleErrorCode, Symbols } from '@puzzles/grid';
import { grammarOf } from '@puzzles/grid/internal';
import type { ShownFault, Trouble, Variant } from '@puzzles/play';

const { and, plural } = grammarOf('en-GB');

/** English. Every other language has exactly these messages. */
export const messages = {
  games: { takuzu: 'Takuzu', suguru: 'Suguru' },
  /** These follow a game's name or a size. */
  variants: {
    signs: 'with signs',
    'extra-disc': 'with an extra disc',
    'signs-extra-disc': 'with signs and an extra disc',
  } satisfies Record<Variant, string>,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard', expert: 'Expert', master: 'Master' },
  stars: (count: number): string => `Difficulty: ${count} of 7 stars`,
  rules: {
    takuzu: [
      'Never three alike side by side.',
      'Each kind fills half of every row and column.',
      'No two rows are the same, and no two columns.',
    ],
    signs: 'Cells joined by = are alike, and cells joined by × differ.',
    oddLines: 'A line of odd length has one more of either kind.',
    linesMayRepeat: 'Rows and columns may repeat.',
    extraDisc: (symbols: Symbols): string =>
      `Every row and column has one more ${{ shapes: 'disc than rings', digits: '1 than 0', letters: 'X than O' }[symbols]}.`,
    suguru: [
      'A region of 3 cells holds 1 to 3, one of 5 cells 1 to 5, and so on.',
      'Equal digits never touch, not even at a corner.',
    ],
  },
  rulesTitle: 'Rules',
  lesson: 'New here? Learn by playing',

  /** What a screen reader says. A cell's name is these parts with commas between them. */
  cell: {
    board: (game: string, width: number, height: number): string => `${game}, ${width} by ${height}`,
    empty: 'empty',
    disc: 'disc',
    ring: 'ring',
    given: 'given',
    notes: (digits: number[]): string => `${plural(digits.length, 'note', 'notes')} ${and(digits)}`,
    region: (name: string, size: number): string =>
      `region of ${name} with ${size} ${plural(size, 'cell', 'cells')}`,
    sign: (same: boolean, other: string): string => `sign: ${same ? 'same as' : 'differs from'} ${other}`,
    faults: {
      triple: 'error: three alike',
      count: 'error: too many of one kind in this line',
      'twin-lines': 'error: two lines are the same',
      sign: 'error: breaks a sign',
      wrong: 'error: wrong digit',
      clash: 'error: the same digit touches it or is in its region',
      'lost-note': 'error: the right digit is missing from the notes',
    } satisfies Record<ShownFault, string>,
    /** `room` is a list such as “disc: 2, ring: 1”. */
    rowCounter: (row: string, room: string): string => `Row ${row} has room for ${room}`,
    columnCounter: (column: string, room: string): string => `Column ${column} has room for ${room}`,
  },

  size: 'Size',
  level: 'Level',
  day: 'Day',
  /** Follows a date in the list of days. */
  daySolved: 'solved',
  daily: 'Daily',
  loading: 'Loading…',
  newPuzzle: 'New puzzle',
  ownGame: 'My game',
  sharedPuzzle: 'Shared puzzle',
  sharedPosition: 'Shared position',
  earlierGame: 'Earlier game',
  puzzleNumber: (number: number): string => `No. ${number}`,
  time: 'Time',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  keypad: 'Keypad',
  erase: 'Erase',
  close: 'Close',
  tryAgain: 'Try again',
  cellSize: 'Cell size',
  leaveFocus: 'Exit',
  copyText: 'Copy this text',
  helpRequest: (game: string): string => `I am stuck on this ${game}. Can you see the next step?`,

  /** Undo, Redo, Notes or Counters, Hint and More share a row on a narrow phone, so keep each word under 12 letters. */
  tools: {
    undo: 'Undo',
    redo: 'Redo',
    notes: 'Notes',
    counters: 'Counters',
    hint: 'Hint',
    autoNotes: 'Auto notes',
    check: 'Check',
    focus: 'Focus mode',
    share: 'Share',
    print: 'Print',
    restart: 'Restart',
    more: 'More',
    checkpoint: 'Set checkpoint',
    backToCheckpoint: 'Back to checkpoint',
    lastCorrect: 'Back to last correct',
    takeBack: 'Take back new puzzle',
    switchAttempt: 'Switch to other attempt',
    askForHelp: 'Ask for help',
    solver: 'Open in solver',
    replay: 'Watch replay',
  },

  settings: {
    title: 'Settings',
    showErrors: 'Show errors',
    errorMarks: { wrong: 'Wrong digits', rules: 'Broken rules only', none: 'Nothing until Check' },
    digitFirst: 'Digit first',
    hideClock: 'Hide the clock',
    largerRegions: 'Larger regions',
    signs: 'Signs (= and ×)',
    skipNudge: 'Hints go straight to the reason',
    symbols: 'Symbols',
    symbolSets: { shapes: 'Discs and rings', digits: '1 and 0', letters: 'X and O' },
  },

  hint: {
    title: 'Hint',
    explain: 'Show me why',
    toTheEnd: 'To the end',
    apply: 'Apply',
    back: 'Back',
    readOn: 'Read on',
    howItWorks: 'How it works',
  },

  notices: {
    replaced: 'Your other game is saved.',
    takeBack: 'Take back',
    restarted: 'The board is cleared.',
    fromPosition: 'These moves came with the link, so the game is not counted.',
    otherAttempt: 'You have another attempt at this puzzle.',
    switchAttempt: 'Switch',
    checkpointSet: 'Checkpoint set.',
    wentBack: (moves: number): string =>
      `Went back ${moves} ${plural(moves, 'move', 'moves')}, to just before the first mistake.`,
    noMistakes: 'No mistakes so far.',
    mistakes: (count: number): string => plural(count, 'One digit is wrong.', `${count} digits are wrong.`),
    lostNotes: (count: number): string =>
      plural(count, 'One cell’s notes lack its digit.', `The notes of ${count} cells lack their digit.`),
    brokenRules: 'The marked cells break a rule.',
    noBrokenRules: 'No rule is broken so far.',
    fullButWrong: 'The board is full, but not right yet.',
    linkCopied: 'Link copied.',
    positionCopied: 'Link to your position copied. Send it to a friend.',
    resultCopied: 'Result copied.',
    printing: 'Making the PDF…',
    failed: 'That did not work. Please try again.',
    newDay: 'A new day has begun.',
    stillCounts: 'Counts for your streak until 1 am.',
    earlierDay: 'This is the puzzle of an earlier day.',
    preview: 'Preview: nothing is saved or counted.',
    todaysPuzzle: 'Today’s puzzle',
    unfinishedDaily: 'Yesterday’s puzzle is not finished.',
  },

  troubles: {
    'cannot-save': 'This browser’s storage is full or blocked. You can play, but nothing is saved.',
    damaged: 'Some saved data was damaged and has been set aside. The rest is as you left it.',
    newer: 'Some saved data comes from a later version and has been set aside unchanged.',
  } satisfies Record<Trouble, string>,

  badSetup: 'This puzzle is not set up correctly.',
  unavailable: 'No puzzle of this size and level was found. Choose another size or level.',
  unavailableDay: 'There is no puzzle for this day.',
  errors: {
    BAD_OPTION: 'There is no such puzzle.',
    BAD_PUZZLE: 'This is not a valid puzzle.',
    BAD_CODE: 'This puzzle link or code is cut short or mistyped. Ask for it again.',
    NEWER_VERSION: 'This puzzle comes from a later version. Reload the page and try again.',
    BAD_TEXT: 'This text is not a puzzle.',
    BAD_PICTURE: 'This picture is not a puzzle.',
    AMBIGUOUS_TEXT: 'This text can be read in two ways.',
    TOO_LARGE: 'This puzzle is too large.',
    NOT_UNIQUE: 'This puzzle does not have exactly one solution, so it cannot be played.',
    GAVE_UP: 'This puzzle could not be worked out.',
    unknown: 'The puzzle could not be loaded.',
  } satisfies Record<PuzzleErrorCode | 'unknown', string>,

  win: {
    title: (time: string): string => `Solved in ${time}`,
    record: 'Your best time',
    streak: (days: number): string => `Streak: ${days} ${plural(days, 'day', 'days')}`,
    hints: (count: number): string =>
      count === 0 ? 'No hints' : `${count} ${plural(count, 'hint', 'hints')}`,
    mistakes: (count: number): string => `${count} ${plural(count, 'mistake', 'mistakes')} shown`,
    difficulty: 'Difficulty',
    share: 'Share result',
    techniques: 'This puzzle needed',
    next: 'Next puzzle',
  },
};
