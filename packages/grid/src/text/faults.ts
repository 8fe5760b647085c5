// Everything that can be wrong with a text, in English. The site words the same faults in its other languages.
import type { PuzzleErrorCode } from '../checks/error';
import { MAX_REGION_SIZE } from '../cells/regions';
import { READ_SIDES, type GameName } from '../terms';

const TITLES = { takuzu: 'Takuzu', suguru: 'Suguru' };

/** A sentence for each fault. A `detail` is English, so other languages say the same in general terms. */
export const FAULT_WORDS = {
  // The text as a whole.
  notText: () => 'This is not a text file. Save a spreadsheet as CSV first.',
  tooLong: () => 'The text of one puzzle may be at most 1 MB long.',
  tooManyRows: () => `This is too large for one puzzle: a side has at most ${READ_SIDES.max} cells.`,
  noGrid: () => 'There is no grid, code or link in this text.',
  unknownForm: (game: GameName | null) =>
    `This is not a ${game ? TITLES[game] : 'puzzle'} in a known form. These are read: a Takuzu grid of 1, 0 and "."; a Suguru with its borders drawn, or as givens and region labels; JSON; our codes and links; Unruly, Seismic and puzz.link IDs.`,
  secondPuzzle: () => 'A second puzzle starts here; give one at a time.',
  eitherGame: () => 'This grid can be read as a Takuzu and as a Suguru. Name the game.',
  otherGame: (held: GameName, wanted: GameName) => `This holds a ${held} puzzle, not a ${wanted}.`,

  // Forms and rules that are recognised, and not read.
  formNotRead: (name: string) => `Puzzles in ${name} are not read. Write the grid as text.`,
  otherPuzzle: (name: string) => `This is a puzzle of the kind ${name}, which is not read in this form.`,
  notTectonic: () => 'Without a T after its size, a Seismic ID is of another game than Suguru.',
  variant: () => 'This puzzle is a variant with rules of its own, which are not read.',
  holes: () => 'This board has holes, which a puzzle here cannot have.',
  unknownGiven: () => 'This board has a given of unknown value, which a Suguru here cannot have.',
  randomSeed: (program: string) =>
    `This is only a random seed, which needs ${program} itself. Copy the ID with ":" in it instead.`,
  dailyLink: (game: GameName, date: string | null) =>
    `This is a link to the daily ${TITLES[game]}${date ? ` of ${date}` : ''}, and does not hold the puzzle itself. Paste it on the solver page, which gives its code.`,

  // IDs, links and JSON.
  damagedId: (_program: string, detail: string) => detail,
  damagedLink: () => 'This link is cut short or mistyped.',
  jsonSyntax: () => 'This is not the JSON of one puzzle: look for a missing bracket, quote or comma.',
  jsonShape: () =>
    'This JSON is not a puzzle in a known form. Give an array of rows, or an object with "game", "width", "height", "givens" and, for a Suguru, "regions".',
  jsonValue: (detail: string) => detail,

  // The shape of a grid.
  sides: (width: number, height: number) =>
    `This grid is ${width} wide and ${height} high, but a side has from ${READ_SIDES.min} to ${READ_SIDES.max} cells.`,
  rowLength: (cells: number, width: number) =>
    `This row has ${cells} ${cells === 1 ? 'cell' : 'cells'}, but the grid is ${width} wide.`,
  wrongSize: (stated: string, width: number, height: number) =>
    `The size is given as ${stated}, but the grid is ${width} wide and ${height} high.`,
  sizeHeadings: () => 'Give both "width" and "height", each with its number, or neither.',
  padding: () =>
    'The empty fields at the edge of this grid may be cells or padding. Write "." in empty cells, or put the size above the grid.',
  underline: () =>
    'This line may be an underline, a border or a row of empty cells. Remove it, or put the size above the grid.',
  wordsInRow: () =>
    'This line has words among the cells of a row. Put them on a line above or below the grid.',
  labelsOrCells: () =>
    'The first row or column may be cells or labels. Put the size alone on a line above the grid, such as "6 6".',

  // Takuzu grids.
  notSquare: (cells: number) =>
    `A grid on one line needs a square number of cells, such as 36, not ${cells}.`,
  secondGrid: () =>
    'The rows go on here after a gap. Close the gap if this is one grid; a second grid needs a blank line and a title above it.',
  oneGridOrSeveral: () =>
    'This may be one grid or several. Put each under the last with a blank line between them, or the size above a single grid.',
  spacesAsCells: () => 'Spaces cannot stand for empty cells. Write "." in each.',
  notTakuzuCell: (symbol: string) =>
    `${symbol} is no Takuzu cell. Use 1 and 0, or X and O, with "." for empty.`,
  rareSymbol: (symbol: string, usual: string) =>
    `${symbol} does not belong in this grid, which has ${usual} for that kind of piece. Use one symbol for each kind.`,
  tooCommon: (symbol: string) =>
    `${symbol} is in too many cells to be a piece. If it means empty, write "." for it.`,
  zeroOrOther: (other: string) =>
    `Either ${other} is empty and 0 a ring, or 0 is empty and ${other} a ring. Write "." for empty cells, or set the option "empty" to ${other === '2' ? '2 or 0' : '0'}.`,
  crossOrEmpty: () => 'X may be a disc or an empty cell. Write 1 for discs, or set the option "empty" to x.',

  // Signs and the extra disc.
  straySign: () =>
    'A sign on this line does not stand between two cells. Put it between two cells of a row, or right under a cell on a line between two rows.',
  crossOrSign: () =>
    'An x here may be a sign or a cell. Line up the columns, or write 1, 0 and "." in the cells.',
  signEntry: () =>
    'This line seems to give signs, but cannot be read. Write each as A1=B1 or A1xA2. If it is a note, put # before it.',
  signFiller: () =>
    'This line is no whole row. If it holds the signs between two rows, write dashes in place of its dots.',
  signNumbering: () =>
    'The rows and columns in this list may count from 0 or from 1. Name the cells instead, as in A1=B1.',
  signsAlone: () => 'These signs have no grid. Put the grid right above them.',
  signOffBoard: (cell: string, width: number, height: number) =>
    `A sign names ${cell}, but the grid is ${width} wide and ${height} high.`,
  signApart: (cell: string, other: string) =>
    `${cell} and ${other} share no side, so no sign can stand between them.`,
  signsDiffer: (cell: string, other: string) =>
    `There are both = and × between ${cell} and ${other}. Keep one.`,
  jsonSign: (key: string) =>
    `In this JSON, ${key} is malformed. Each sign is like {"cells":[0,1],"same":true}, with two cells of the board, counted from 0.`,
  extraDiscSides: (width: number, height: number) =>
    `Only a square with odd sides can have one more 1 than 0 in every line, and this grid is ${width}×${height}.`,

  // Suguru grids.
  needsRegions: () =>
    'A Suguru needs its regions too. These givens have no regions: under them, leave a blank line and add a block of the same shape with a label for each cell\'s region, such as "A A B B".',
  needsGivens: () =>
    'These look like the region labels of a Suguru. Add its givens as a block of the same shape, after a blank line.',
  eitherBlock: () =>
    'Either block may be the regions. Put a line with the word "regions" above the one that is.',
  takuzuBlocks: () =>
    'These blocks look like two Takuzu grids. If they are a Suguru, put a line with the word "regions" above its regions.',
  thirdBlock: () => 'A third block starts here. A Suguru has two: givens and regions.',
  blockHeights: (givens: number, regions: number) =>
    `The givens that start here have ${givens} ${givens === 1 ? 'row' : 'rows'}, but the regions have ${regions}.`,
  noLabel: (cell: string) => `${cell} has no region label.`,
  notLabel: (symbol: string) => `A region label is letters or digits, not ${symbol}.`,
  notGiven: (symbol: string) => `${symbol} is no Suguru given. Use 1 to 9, with "." for empty.`,
  digitTooHigh: (cell: string, digit: number, size: number) =>
    `${cell} holds ${digit}, but its region only goes up to ${size}. Either the digit or the region is wrong.`,
  regionTooLarge: (cell: string, size: number) =>
    `The region of ${cell} has ${size} cells; the most is ${MAX_REGION_SIZE}.`,
  drawing: (detail: string) => detail,
  looseBorder: (cell: string, other: string) =>
    `The border between ${cell} and ${other} closes no region. Is another one missing?`,
};

/** The words for every fault, in one language. */
export type FaultWords = {
  [Name in keyof typeof FAULT_WORDS]: (...values: Parameters<(typeof FAULT_WORDS)[Name]>) => string;
};

/** What is wrong with a text, as plain data: a name and the values that its sentence needs. */
export type Fault = { [Name in keyof FaultWords]: [Name, ...Parameters<FaultWords[Name]>] }[keyof FaultWords];

/** A fault as a sentence. */
export function sayFault([name, ...values]: Fault, words: FaultWords = FAULT_WORDS): string {
  return (words[name] as (...all: unknown[]) => string)(...values);
}

/** The code of the error that a fault gives. */
export function codeOfFault(fault: Fault): PuzzleErrorCode {
  switch (fault[0]) {
    case 'eitherGame':
    case 'padding':
    case 'underline':
    case 'labelsOrCells':
    case 'oneGridOrSeveral':
    case 'zeroOrOther':
    case 'crossOrEmpty':
    case 'crossOrSign':
    case 'signNumbering':
    case 'eitherBlock':
      return 'AMBIGUOUS_TEXT';
    case 'tooLong':
    case 'tooManyRows':
    case 'regionTooLarge':
      return 'TOO_LARGE';
    case 'sides':
      return Math.max(fault[1], fault[2]) > READ_SIDES.max ? 'TOO_LARGE' : 'BAD_PUZZLE';
    case 'digitTooHigh':
      return 'BAD_PUZZLE';
    default:
      return 'BAD_TEXT';
  }
}
