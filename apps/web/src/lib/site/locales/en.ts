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
    play: (game: string): string => `Play ${game}`,
    inProgress: 'In progress',
    allInProgress: (count: number): string => `All ${count} games in progress`,
    filled: (share: string): string => `${share} filled`,
    /** Always two or more. */
    attempts: (count: number): string => `${count} attempts`,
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
