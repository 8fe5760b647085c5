import { GAME_NAMES, type GameName, type Level, type Puzzle } from '@puzzles/games';
import type { Locale } from '@puzzles/grid';
import { MESSAGES } from '../catalogues';
import { styleOf } from '../games';
import type { Messages } from '../messages';
import { namesOfGame } from './games';
import { messages as de } from './locales/de';
import { messages as en } from './locales/en';
import { messages as es } from './locales/es';
import { messages as fr } from './locales/fr';
import { messages as nl } from './locales/nl';
import { messages as ptBR } from './locales/pt-BR';
import { messages as ptPT } from './locales/pt-PT';
import type { BookMessages } from './messages';
import { oneLine, type BookSettings, type ChapterSettings } from './settings';

const BOOK_MESSAGES: Record<Locale, BookMessages> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT, es, fr, de, nl };

/** Everything that a book says, in its language. */
export interface BookWords extends BookMessages {
  /** What a book says as a pack does. */
  pack: Messages;
  /** The book's puzzles under the name of each kind, in the order in which the kinds first come. */
  kinds: Map<string, Puzzle[]>;
  /** The notes that a puzzle needs, because its rules differ from those of others of its kind. */
  remarks(puzzle: Puzzle): string[];
  level: (level: Level | null) => string;
  /** The two longest names of levels, for keeping room before the puzzles are rated. */
  longestLevels: string[];
  solutions: string;
  titleOf(chapter: ChapterSettings): string;
  /** Its puzzles' numbers and size, and their kind unless the book has just one or the title names it. */
  summaryOf(chapter: ChapterSettings): string[];
  /** A text as the style `capitals` wants it. */
  capitals(text: string): string;
}

/** A game has two names. A book calls it what its own titles do, and otherwise what is usual in its language. */
function nameUsedFor(game: GameName, { title, subtitle, chapters }: BookSettings, usual: string): string {
  const titles = [title, subtitle, ...chapters.map((chapter) => chapter.title)].join(' ').toLowerCase();
  return [usual, ...namesOfGame(game)].find((name) => titles.includes(name.toLowerCase())) ?? usual;
}

/** Chooses the words for a book. */
export function wordsOf(book: BookSettings): BookWords {
  const { puzzles, locale, symbols, largePrint } = book;
  const [messages, pack] = [BOOK_MESSAGES[locale], MESSAGES[locale]];
  const gameNames = Object.fromEntries(
    GAME_NAMES.map((game) => [game, nameUsedFor(game, book, pack[game].name)]),
  );
  const nameOf = (puzzle: Puzzle): string =>
    styleOf(puzzle, symbols).name(pack).replace(pack[puzzle.game].name, gameNames[puzzle.game]);
  const remarksOf = (puzzle: Puzzle): string[] => styleOf(puzzle, symbols).remarks(pack);
  const kinds = new Map<string, Puzzle[]>();
  const sharedRemarks = new Map<string, string[]>();
  for (const puzzle of puzzles) {
    const [name, own] = [nameOf(puzzle), remarksOf(puzzle)];
    kinds.set(name, [...(kinds.get(name) ?? []), puzzle]);
    sharedRemarks.set(
      name,
      own.filter((remark) => sharedRemarks.get(name)?.includes(remark) ?? true),
    );
  }
  const namesIn = (chapter: ChapterSettings): string =>
    new Intl.ListFormat(locale).format(new Set(chapter.puzzles.map(nameOf)));
  return {
    ...messages,
    pack,
    kinds,
    remarks: (puzzle) =>
      remarksOf(puzzle).filter((remark) => !sharedRemarks.get(nameOf(puzzle))?.includes(remark)),
    level: (level) => (level ? pack.levels[level] : pack.master),
    longestLevels: [...Object.values(pack.levels), pack.master]
      .sort((one, other) => other.length - one.length)
      .slice(0, 2),
    solutions: puzzles.length === 1 ? pack.solution : pack.solutions,
    titleOf: (chapter) => oneLine(chapter.title) || namesIn(chapter),
    summaryOf(chapter) {
      const { offset, title } = chapter;
      const { length } = chapter.puzzles;
      const sizes = [...new Set(chapter.puzzles.map(({ width, height }) => `${width}×${height}`))];
      return [
        length === 1 ? messages.puzzle(offset + 1) : messages.puzzles(offset + 1, offset + length),
        ...(title && kinds.size > 1 && !title.includes(namesIn(chapter)) ? [namesIn(chapter)] : []),
        ...(sizes.length === 1 ? sizes : []),
      ];
    },
    capitals: (text) => (largePrint ? text : text.toLocaleUpperCase(locale)),
  };
}
