import { grammarOf } from '@puzzles/grid/internal';

const { and } = grammarOf('en-GB');

export const messages = {
  title: (takuzu: string, suguru: string): string => `Learn ${takuzu} and ${suguru}`,
  heading: 'Learn to solve',
  description:
    'Pick up the rules by playing a first game, then practise every technique, from the first pair to the master’s deep what-if.',
  solved: (count: number): string => `${count} solved`,

  firstGame: {
    title: (game: string): string => `Your first ${game}`,
    description: 'The rules, one move at a time, in about two minutes.',
    start: 'Start',
    again: 'Play again',
    step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    /** One for each guided move that `firstGame` gives. */
    moves: {
      takuzu: [
        'Every cell takes a disc or a ring. Two rings already stand together in column D, so the dashed cell needs a disc. Tap it once.',
        'A disc between these two discs would make three. Put a ring there: tap twice.',
        'Here that means three discs and three rings. Row 6 has all its discs. What goes in its last two cells?',
        'Column B is on its way to becoming a copy of column E. Give it a disc and a ring so that the two differ.',
      ],
      suguru: [
        'Thick lines divide the board into regions. The dashed cell is a region all by itself. Choose it, then enter 1.',
        'This region has four cells, so it holds 1, 2, 3 and 4. Which one is missing?',
        'The region at the top left needs a 5. One of its two empty cells touches a 5 already, so enter it in the other.',
        'Now both rules together. Rule out the digits in this cell’s region, then those that touch it. One is left.',
      ],
    },
    orPress: (key: number): string => `Or press ${key}.`,
    alsoRight: 'That is right too. Now the dashed cell.',
    aloneTitle: 'Now you know all the rules.',
    alone: 'Finish the board by yourself. If you get stuck, ask for a hint.',
    wonTitle: 'Solved, and without a single guess.',
    won: 'You are ready for an easy puzzle. The techniques will take you on from there.',
    practise: 'Practise the techniques',
  },

  practice: {
    title: (technique: string, game: string): string => `${technique}: ${game} practice`,
    place: 'Fill a cell that this technique decides, then check your answer.',
    suppose: 'Try entries out if you like. Leave only what you have proved, then check your answer.',
    eliminate: 'Choose a cell, then a digit, to strike a candidate that this technique rules out.',
    struck: (strikes: [digit: number, cell: string][]): string =>
      `Struck: ${and(strikes.map(([digit, cell]) => `${digit} in ${cell}`))}.`,
    notCounted: 'This one does not count, because an earlier explanation gave the answer away.',
    show: 'Show the answer',
    next: 'Next position',
    nextTechnique: (technique: string): string => `Next technique: ${technique}`,
    onlyStored: 'New positions cannot be made just now, so these come from a stored set.',
  },
};
