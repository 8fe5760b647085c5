import type { GenerateOptions } from '@puzzles/games';
import { GENERATED_SIDES, type GameName } from '@puzzles/grid';
import { GAME_NAMES, SYMMETRIES } from '@puzzles/grid/internal';
import * as v from 'valibot';
import { BOOK_LIMITS, bookFields, chapterFields, checkBookValues, tooManyPuzzles } from '../book/fields';
import {
  missing,
  objectAt,
  oneOf,
  optional,
  readFields,
  refuseUnknown,
  whole,
  type Fields,
} from '../book/schema';
import type { BookFile, RecipeChapter } from './book-file';
import { checkDifficulty, difficultyFields } from './difficulty';
import { checkOwnOptions, RECIPES } from './games';
import { parseJson } from './json';

type Chapter = BookFile['chapters'][number];

function fileFields(): Fields {
  const isSeed = (seed: unknown): boolean => typeof seed === 'string' || Number.isFinite(seed);
  return bookFields({ seed: v.custom(isSeed, 'text or a number') });
}

function recipeFields(games: readonly GameName[]): Fields {
  const side = whole(GENERATED_SIDES);
  return {
    game: oneOf(GAME_NAMES),
    ...optional({ size: side, width: side, height: side, ...difficultyFields() }),
    ...optional({ symmetry: oneOf(SYMMETRIES) }),
    ...optional(Object.assign({}, ...games.map((game) => RECIPES[game].fields()))),
    count: whole({ min: 1, max: BOOK_LIMITS.puzzles }),
  };
}

function listFields(): Fields {
  return {
    files: v.array(v.string("a file's name in double quotes"), 'a list of names in [ ]'),
    puzzles: v.array(v.string("a puzzle's code or text in double quotes"), 'a list of codes in [ ]'),
  };
}

function anyChapterField(): string[] {
  return Object.keys(chapterFields({ ...recipeFields(GAME_NAMES), ...listFields() }));
}

function readRecipe(chapter: object, place: string): RecipeChapter {
  const game = readFields(place, chapter, { game: oneOf(GAME_NAMES) }).game as GameName;
  const fields = chapterFields(recipeFields([game]));
  refuseUnknown(place, chapter, Object.keys(fields), (name) => {
    const owner = Object.values(RECIPES).find((each) => name in each.fields());
    return `This is an option of ${owner?.title}, and the chapter's game is ${RECIPES[game].title}.`;
  });
  const recipe = readFields(place, chapter, fields) as unknown as RecipeChapter;
  checkDifficulty(recipe, place);
  checkOwnOptions(recipe as GenerateOptions, place);
  return recipe;
}

function readChapter(value: unknown, place: string): Chapter {
  const chapter = objectAt(place, value, 'A chapter');
  refuseUnknown(place, chapter, anyChapterField(), (name) =>
    Object.hasOwn(fileFields(), name) ? 'This is set for the whole book, beside its title.' : undefined,
  );
  const list = Object.keys(listFields()).find((name) => name in chapter);
  if (list === undefined) {
    if (Object.keys(recipeFields(GAME_NAMES)).some((name) => name in chapter))
      return readRecipe(chapter, place);
    throw missing(place, 'A chapter needs "game" and "count", or "files", or "puzzles".');
  }
  const fields = chapterFields({ [list]: listFields()[list] });
  const checked = readFields(place, chapter, fields);
  refuseUnknown(
    place,
    chapter,
    Object.keys(fields),
    () => `A chapter with "${list}" takes only "title" and "perPage" besides.`,
  );
  if ((checked[list] as string[]).length === 0) throw missing(`${place}.${list}`, 'This list is empty.');
  return checked as unknown as Chapter;
}

/** How many puzzles a chapter has at least, and the field that says so. */
function leastPuzzles(chapter: Chapter): [count: number, field: string] {
  if ('files' in chapter) return [chapter.files.length, 'files'];
  return 'puzzles' in chapter ? [chapter.puzzles.length, 'puzzles'] : [chapter.count, 'count'];
}

function readChapters(values: readonly unknown[]): Chapter[] {
  let total = 0;
  return values.map((value, index) => {
    const chapter = readChapter(value, `chapters[${index}]`);
    const [count, field] = leastPuzzles(chapter);
    total += count;
    if (total > BOOK_LIMITS.puzzles) throw tooManyPuzzles(`chapters[${index}].${field}`);
    return chapter;
  });
}

/**
 * Checks a book file, given as its text, its bytes or an object. The text is JSON, and may have comments and
 * trailing commas. Fields that are left out stay so.
 *
 * @throws BookError, which names the field at fault, or the line of text that is no JSON.
 */
export function readBookFile(source: string | Uint8Array | object): BookFile {
  const value = typeof source === 'string' || source instanceof Uint8Array ? parseJson(source) : source;
  const [book, fields] = [objectAt('', value, 'A book file'), fileFields()];
  refuseUnknown('', book, Object.keys(fields), (name) =>
    anyChapterField().includes(name) ? 'This is set in each chapter, within "chapters".' : undefined,
  );
  const file = readFields('', book, fields) as unknown as BookFile;
  checkBookValues(file);
  return { ...file, chapters: readChapters(file.chapters) };
}
