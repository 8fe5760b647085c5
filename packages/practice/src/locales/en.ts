import { grammarOf } from '@puzzles/grid/internal';

const { and, or, plural } = grammarOf('en-GB');

export const messages = {
  titles: {
    right: 'Right',
    shown: 'The answer',
    empty: 'Your move',
    wrong: 'Not quite',
    'other-technique': 'True, but for another reason',
    unproven: 'Not proved',
  },
  placeFirst: 'Fill at least one cell first.',
  eliminateFirst: 'Strike at least one candidate first.',
  wrongEntry: (cell: string): string => `Your entry in ${cell} is wrong.`,
  stillPossible: (cell: string, digit: number): string =>
    `The board can still be finished with ${digit} in ${cell}, so that candidate must stay.`,
  otherTechnique: (cell: string, technique: string): string =>
    `Your move in ${cell} follows from a different technique, “${technique}”.`,
  unproven: (cell: string, technique: string): string =>
    `The technique “${technique}” does not decide ${cell} here. Clear that cell and look again.`,
  unprovenElimination: (cell: string, digit: number, technique: string): string =>
    `The technique “${technique}” does not rule out ${digit} in ${cell} here. Put it back and look again.`,
  otherDigits: (cell: string, digits: number[]): string => `${cell} still has the candidates ${and(digits)}.`,
  otherPlaces: (cell: string, digit: number, places: string[]): string =>
    `Besides ${cell}, the region’s ${digit} still fits in ${and(places)}.`,
  subsetDigit: (digit: number, places: string[]): string =>
    `The ${digit} has to go in ${or(places)}, and this technique does not say which.`,
  untouchedPlaces: (cell: string, digit: number, places: string[]): string =>
    `The neighbouring region can put its ${digit} in ${or(places)}, which ${plural(places, 'does', 'do')} not touch ${cell}.`,
};
