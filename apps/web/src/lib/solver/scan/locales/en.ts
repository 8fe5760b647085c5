import { grammarOf } from '@puzzles/grid/internal';

const { plural } = grammarOf('en-GB');

export const messages = {
  button: 'Photo',
  title: 'Read a puzzle from a picture',
  tip: 'Show the whole grid, flat, upright and evenly lit. Only print is read, not handwriting.',
  take: 'Take a photo',
  choose: 'Choose a picture',
  otherWays: 'You can also drop a picture on the page, or paste a screenshot.',
  privacy: 'The picture never leaves your device and is not stored.',
  drop: 'Drop the picture to read its puzzle',
  working: 'Reading the picture…',
  cancel: 'Cancel',
  retry: 'Try again',

  faults: {
    notPicture:
      'This file is not a picture. Choose a photo or a screenshot, or use “Paste or open” for a puzzle as text.',
    unreadable: 'This file could not be opened. Choose it again.',
    damaged: 'This picture is damaged or incomplete. Save it again, or take a new one.',
    tooLarge:
      'This picture is too large: the limit is 50 megapixels. Crop it to the puzzle, or save it smaller.',
    document: 'PDF and SVG files are not read. Take a screenshot of the puzzle, or save it as PNG or JPEG.',
    noPuzzle: 'No puzzle was found in this picture. If there is one, mark its corners.',
    noPuzzleThere:
      'No puzzle was found between these corners. Put each on an outer corner of the grid, and check the game.',
    noScanner:
      'The scanner could not run. It needs a connection the first time, so check yours and try again.',
  },
  undecodable: (format: string): string =>
    `This browser cannot open this ${format} picture. Save it as JPEG or PNG, or take a screenshot of it.`,

  corners: {
    title: 'Adjust corners',
    help: 'Tap another puzzle or drag the frame to it. Drag the rings to its corners.',
    frame: 'Whole frame',
    keys: 'The arrow keys move it, and farther with Shift.',
    names: ['Top left corner', 'Top right corner', 'Bottom right corner', 'Bottom left corner'],
    handle: (name: string, left: number, top: number): string =>
      `${name}, ${left}% from the left, ${top}% from the top`,
    game: 'Game',
    anyGame: 'Detect the game',
    turn: 'Turn',
    read: 'Read again',
  },

  picture: 'Your picture',
  straightened: 'The puzzle in your picture, straightened',
  remove: 'Remove picture',
  doubtful: 'Doubtful: check this cell against the picture',
  unchecked: (count: number): string =>
    plural(
      count,
      'One doubtful cell of the picture has not been checked.',
      `${count} doubtful cells of the picture have not been checked.`,
    ),
  leave: 'Leave, and lose the picture and its question marks?',
  improper: {
    more: 'What else may be wrong?',
    size: (size: string): string =>
      `The board was read as ${size}. If a row or column is missing, take a picture of the whole board.`,
    written: {
      takuzu: 'Erase any piece that you wrote in yourself: only the printed ones are givens.',
      suguru: 'Erase any digit that you wrote in yourself: only the printed ones are givens.',
    },
  },
  review: {
    sure: 'Read with no doubts.',
    done: 'Nothing left to check.',
    compare: 'Compare the board with the picture, then press “Solve”.',
    cell: (name: string): string => `Is ${name} right?`,
    left: (count: number): string => plural(count, 'One question left.', `${count} questions left.`),
    mend: {
      takuzu: 'If not, tap it to change its piece.',
      suguru: 'If not, choose its digit or erase it.',
    },
    pair: {
      border: (cell: string, other: string): string => `A border between ${cell} and ${other}?`,
      noBorder: (cell: string, other: string): string => `No border between ${cell} and ${other}?`,
      same: (cell: string, other: string): string => `An = between ${cell} and ${other}?`,
      different: (cell: string, other: string): string => `A × between ${cell} and ${other}?`,
      noSign: (cell: string, other: string): string => `No sign between ${cell} and ${other}?`,
    },
    both: 'Look at both cells too.',
    border: {
      add: 'Add border',
      remove: 'Remove border',
      choose: 'This border cannot change alone. Which matches the picture?',
      join: (cell: string, other: string): string => `Join the regions of ${cell} and ${other}`,
      move: (cell: string, other: string): string => `Move ${cell} into the region of ${other}`,
      detach: (cell: string): string => `Make ${cell} a region of its own`,
    },
    sign: {
      same: 'Put an = here',
      different: 'Put a × here',
      none: 'Remove the sign',
    },
    key: (one: string, other: string): string =>
      `${one} is the picture’s X, 1 or one colour, and ${other} the other.`,
    confirm: 'It’s right',
    next: 'Next',
    showWhole: 'Show the picture',
    showBoard: 'Show the board',
    closeUp: (name: string): string => `${name} in the picture, close up`,
  },
};
