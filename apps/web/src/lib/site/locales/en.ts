import { grammarOf } from '@puzzles/grid/internal';

const { plural } = grammarOf('en-GB');

export const messages = {
  skip: 'Skip to the content',
  menu: 'Menu',
  pages: { learn: 'Learn', solver: 'Solver', print: 'Print', stats: 'Statistics' },
  embed: 'Embed',
  language: 'Language',
  theme: 'Theme',
  themes: { auto: 'As the system', light: 'Light', dark: 'Dark' },
  privacy: 'No accounts and no tracking. Your games stay in this browser.',
  offline: {
    ready: 'Ready to play offline',
    noLanguage: 'That language is not stored on this device yet. Try again when you are online.',
  },

  notFound: 'There is no page here.',
  broken: 'This page could not be loaded.',
  checkConnection: 'Check your connection, then try again.',
  damagedPosition: 'The position in this link is damaged. Here is the puzzle without it.',
  toHome: 'Go to the puzzles',

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): play online, with hints that teach',
      description:
        'Play Takuzu, also called Binairo, from 6×6 to 20×20 at five levels. Every puzzle is new, has one solution and needs no guessing.',
      tagline: 'Discs and rings in balance, and never three alike. Also with =\u00a0and\u00a0× signs.',
    },
    suguru: {
      title: 'Suguru (Tectonic): play online, with hints that teach',
      description:
        'Play Suguru, also called Tectonic, from 5×5 to 15×15 at five levels. Every puzzle is new, has one solution and needs no guessing.',
      tagline: 'Number each region, and let no equal digits touch.',
    },
  },

  home: {
    title: 'Takuzu and Suguru',
    heading: 'Two puzzles of pure logic',
    description: 'One solution, no guessing, and hints that teach you the next step.',
    play: (game: string): string => `Play ${game}`,
    inProgress: 'In progress',
    allInProgress: (count: number): string => `All ${count} games in progress`,
    filled: (share: string): string => `${share} filled`,
    /** Always two or more. */
    attempts: (count: number): string => `${count} attempts`,
    more: 'More to do',
    pages: {
      learn: 'The rules in two minutes, then practice for every technique.',
      solver: 'Photograph or enter any puzzle, and have it checked and explained.',
      print: 'Make a PDF pack, with solutions.',
    },
  },

  daily: {
    title: (game: string): string => `Daily ${game}`,
    description: (game: string): string =>
      `A new ${game} every day, the same for everybody: easy on Monday, expert on Saturday.`,
    solvedIn: (time: string): string => `Solved in ${time}`,
    streak: 'Daily streak',
    bestStreak: 'Longest streak',
    days: (count: number): string => `${count} ${plural(count, 'day', 'days')}`,
    calendar: 'Earlier puzzles',
    explanation: 'Solve each puzzle on its own day to build a streak.',
    previousMonth: 'Previous month',
    nextMonth: 'Next month',
    onTime: 'Solved on the day',
    late: 'Solved later',
    stillToCome: (date: string): string => `The puzzle of ${date} is still to come. Here is today’s.`,
  },
};
