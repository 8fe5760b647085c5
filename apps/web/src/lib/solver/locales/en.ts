import { FAULT_WORDS, grammarOf, type FaultWords } from '@puzzles/grid/internal';

const { plural } = grammarOf('en-GB');

/** The library's own sentences, apart from those whose advice is for programs or for files of many puzzles. */
const faults: FaultWords = {
  ...FAULT_WORDS,
  notText: () => 'This is neither text nor a picture. Save a spreadsheet as CSV first.',
  dailyLink: () => 'This link leads to a daily puzzle that is not out yet.',
  secondGrid: () => 'The rows go on here after a gap. Close the gap if this is one grid, or paste only one.',
  oneGridOrSeveral: () => 'This may be one grid or several. Paste only one, or put its size above it.',
  notTakuzuCell: (symbol) =>
    `A Takuzu cell cannot hold ${symbol}. Use 1 and 0, or X and O, with "." for empty.`,
  notGiven: (symbol) => `A Suguru cell cannot hold ${symbol}. Use 1 to 9, with "." for empty.`,
  needsRegions: () =>
    'A Suguru needs its regions too. Under the givens, leave a blank line and give each cell’s region in the same shape, as in "A A B B".',
  zeroOrOther: (other) =>
    `Either ${other} is empty and 0 a ring, or the other way round. Write "." for empty cells.`,
  crossOrEmpty: () => 'X may be a disc or an empty cell. Write 1 for discs, and "." for empty cells.',
};

export const messages = {
  title: 'Takuzu and Suguru solver, from a photo and step by step',
  description:
    'Photograph, type or paste any Takuzu (Binairo) or Suguru (Tectonic). See whether it has one solution, how hard it is, and the reason for every step.',
  heading: 'Solver',
  lead: 'Stuck? Take a photo of the puzzle or enter it, and see the reason for every step.',

  game: 'Game',
  columns: 'Columns',
  rows: 'Rows',
  distinctLines: 'Lines must differ',
  options: 'More options',
  extraDisc: {
    shapes: 'One more disc than rings per line',
    digits: 'One more 1 than 0 per line',
    letters: 'One more X than O per line',
  },
  pen: 'Draw region',
  penDown: 'Drawing a region. Add cells with the arrow keys or by tapping them, and finish with Enter.',
  clear: 'Clear',
  signs: {
    tool: 'Signs',
    pointer: 'Tap between two cells: once for =, twice for ×. Turn “Signs” off to place pieces.',
    pans: 'Drag the board if it does not fit.',
    keys: 'With “Signs” on, type = or x and then the arrow towards that side of the cell. Shift and an arrow go through =, × and none. Escape turns it off.',
    repeatedLines: 'With signs, lines may repeat',
    whichSide: (sign: string): string => `Now press the arrow key for the side where the ${sign} goes.`,
    place: (first: string, second: string, sign: string): string => `Between ${first} and ${second}: ${sign}`,
    none: 'no sign',
    same: 'equals sign, the same',
    different: 'cross, different',
  },
  help: {
    takuzu: {
      pointer: 'Tap a cell once or twice to place a piece. Enter only the givens.',
      keys: 'Or type the rows straight through: 1 and 0 or X and O, with Space for an empty cell.',
    },
    suguru: {
      pointer:
        'Drag through the cells of each region, or press “Draw region” and tap them. To correct a region, draw it again. Then tap a cell and choose its digit.',
      keys: 'By keyboard: Enter begins a region, the arrows add cells and Enter ends it. Type digits straight through, with Space for an empty cell.',
    },
  },

  givens: {
    tool: 'Generator',
    make: 'New givens',
    level: 'Level',
    symmetry: 'Symmetry of the givens',
    symmetries: { none: 'No symmetry', rotate: 'Half turn', mirror: 'Mirrored' },
    help: 'Draw all the regions, choose a level and press “New givens”. They replace any digits on the board, and “Undo” brings those back.',
    made: (level: string): string =>
      `Your puzzle is ready. Level: ${level}. Press “New givens” for others, or “Solve” to see the steps, play it or save it.`,
    offer: 'These regions have no givens yet.',
    unfillable: (names: string): string =>
      `The marked regions (${names}) cannot all be filled: equal digits would have to touch. Redraw one of them.`,
    tooLarge: (most: number): string => `Divide the marked area first. A region has at most ${most} cells.`,
    size: (min: number, max: number): string =>
      `Givens can be made for boards with ${min} to ${max} rows and columns.`,
    undecided:
      'The search gave up before it could tell whether these regions can be filled. Try a smaller board or larger regions.',
    noPuzzle:
      'These regions can be filled, but no puzzle of this level turned up. Try again, or change the level or the symmetry.',
    noOther: 'No other givens of this level turned up for these regions.',
  },

  paste: {
    open: 'Paste or open',
    title: 'Paste or open a puzzle',
    label: 'A grid, link or code',
    help: 'What can be pasted?',
    formats:
      'A grid as text or from a spreadsheet, a link or code from this site, a puzz.link address, an Unruly or Seismic ID, or JSON.',
    quoted: (text: string): string => `“${text}”`,
    signs: 'List any signs under the grid: A1=B1 for the same, B2xB3 for different. A1 is the top left cell.',
    read: 'Read the puzzle',
    file: 'Open a file',
    line: (line: number): string => `Line ${line}`,
    which: 'This text can be read in more than one way. Which is your puzzle?',
    reading: (number: number): string => `Use reading ${number}`,
    failed: 'The puzzle could not be read just now. Please try again.',
    faults,
  },

  solve: 'Solve',
  cancel: 'Cancel',
  working: 'Working it out…',
  failures: {
    blank: 'Enter a puzzle first, or take a photo of one.',
    cancelled: 'Cancelled.',
    failed: 'The solver could not run. Check your connection and try again.',
    damagedLink: 'This link is cut short or mistyped, so its puzzle could not be opened.',
  },

  oneSolution: 'One solution',
  lineMissing: (size: string): string => `The board is ${size}. Is a row or column missing?`,
  deducedShown: 'The board also shows what follows from the givens.',
  repaired: 'Applied:',
  showOther: 'Show the other solution',

  edit: 'Edit',
  steps: 'Steps',
  start: 'Start',
  back: 'Back',
  next: 'Next',
  solution: 'Solution',
  stepOf: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  reasoned: (steps: number): string =>
    steps === 0
      ? 'The board is already full.'
      : `Logic alone solves it, in ${steps} ${plural(steps, 'step', 'steps')}. Go through them one at a time, and stop when you can carry on by yourself.`,
  beyond:
    'This puzzle needs more than the techniques on this site. Where they find nothing, a step takes one cell from the solution.',
  position: {
    title: 'Your position',
    right: 'Nothing is wrong so far.',
    wrong: (count: number): string => plural(count, 'One entry is wrong.', `${count} entries are wrong.`),
    lostNotes: (count: number): string =>
      plural(
        count,
        'One cell’s notes lack its true digit.',
        `The notes of ${count} cells lack their true digit.`,
      ),
    corrected: 'The steps begin by correcting what is marked.',
    fromGivens: 'Start from the givens',
    damaged: 'The position in this link is cut short or mistyped, so the puzzle starts from its givens.',
  },
  finished: 'Every cell is filled, and no guess was needed.',
  searched:
    'Every cell is filled. Where the techniques found nothing, the cell was found by trying every possibility.',
  play: 'Play this puzzle',
  playFromHere: 'Play from here',
  downloadPdf: 'Download PDF',
  savedPicture: 'A picture shows the board at this step.',
  saveAs: (format: string): string => `Save ${format}`,
};
