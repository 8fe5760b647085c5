import type { BookFile } from './book-file';
import { readBookFile } from './read-book-file';

function fieldsOf(object: object): string[] {
  return Object.entries(object).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`);
}

/** A recipe takes one line, so that the chapters read as a table. A list takes a line for each item. */
function formatChapter(chapter: BookFile['chapters'][number]): string {
  const text = 'game' in chapter ? `{ ${fieldsOf(chapter).join(', ')} }` : JSON.stringify(chapter, null, 2);
  return text.split('\n').join('\n    ');
}

/**
 * The text of a book file, as plain JSON that `readBookFile` reads back the same.
 *
 * @throws BookError, as `readBookFile` does.
 */
export function formatBookFile(file: BookFile): string {
  const { chapters, ...settings } = readBookFile(file);
  const list = `"chapters": [\n    ${chapters.map(formatChapter).join(',\n    ')}\n  ]`;
  return `{\n  ${[...fieldsOf(settings), list].join(',\n  ')}\n}\n`;
}
