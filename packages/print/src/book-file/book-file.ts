import type { GameName, GenerateOptions, Level, Seed, Stars } from '@puzzles/games';
import type { Book, BookChapter } from '../book/book';

/** A chapter of new puzzles: `count` of them, made with these options of `generate`. */
export type RecipeChapter = Omit<BookChapter, 'puzzles'> & {
  count: number;
  /** `master` is the step after `expert`, of seven stars. */
  level?: Level | 'master';
  /** The level of the last puzzles, in a chapter that rises from `level`. */
  toLevel?: Level | 'master';
  /** The stars of the last puzzles, in a chapter that rises from `stars`. */
  toStars?: Stars;
} & { [Game in GameName]: Omit<GenerateOptions<Game>, 'seed' | 'level'> }[GameName];

/** A chapter of all the puzzles in some files, in any form that `parseAll` reads. */
export interface FilesChapter extends Omit<BookChapter, 'puzzles'> {
  files: string[];
}

/** A chapter that holds its puzzles as codes, or as any other text that `parseAll` reads. */
export interface PuzzlesChapter extends Omit<BookChapter, 'puzzles'> {
  puzzles: string[];
}

/** A book as it is saved, with recipes or texts in place of its puzzles. It gives the same book in every release. */
export interface BookFile extends Omit<Book, 'chapters'> {
  /** Decides the puzzles of the recipes. Default: the title. */
  seed?: Seed;
  chapters: (RecipeChapter | FilesChapter | PuzzlesChapter)[];
}
