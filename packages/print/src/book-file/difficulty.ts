import { LEVELS, STARS } from '@puzzles/grid';
import { levelOfStars, quote } from '@puzzles/grid/internal';
import type { RecipeChapter } from './book-file';
import { badValue, oneOf, whole, type Fields } from '../book/schema';

const levelNames = (): string[] => [...LEVELS, 'master'];

/** The fields that say how hard a recipe's puzzles are. */
export function difficultyFields(): Fields {
  const [level, stars] = [oneOf(levelNames()), whole({ min: 1, max: STARS.length })];
  return { level, toLevel: level, stars, toStars: stars };
}

/** Refuses a recipe whose level and stars contradict each other, or which does not rise. */
export function checkDifficulty({ level, toLevel, stars, toStars }: RecipeChapter, place: string): void {
  const refuse = (field: string, message: string): never => {
    throw badValue(`${place}.${field}`, message);
  };
  if (toLevel && !level) refuse('toLevel', 'This needs "level", where the chapter starts.');
  if (toStars && !stars) refuse('toStars', 'This needs "stars", where the chapter starts.');
  if (level && stars) {
    if (toLevel || toStars)
      refuse(toLevel ? 'stars' : 'level', 'A chapter rises by level or by stars, not by both.');
    const made = levelOfStars(stars) ?? 'master';
    if (made !== level)
      refuse('stars', `This makes ${made} puzzles, not ${level} ones. Leave out "level" or "stars".`);
  }
  if (level && toLevel && levelNames().indexOf(toLevel) < levelNames().indexOf(level)) {
    refuse('toLevel', `A chapter rises, so this must be ${quote(level)} or harder, not ${quote(toLevel)}.`);
  }
  if (stars && toStars && toStars < stars) {
    refuse('toStars', `A chapter rises, so this must be at least ${stars}, not ${toStars}.`);
  }
}
