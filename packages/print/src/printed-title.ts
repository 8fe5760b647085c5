import { inFont } from './layout/measures';
import { tidyTitle, titleOption, unprintable } from './title';

/** The first character of a title that a PDF cannot print, or `null`. A form can ask while its user types. */
export function findUnprintable(title: string): string | null {
  return [...tidyTitle(title)].find((character) => !inFont(character)) ?? null;
}

/** The value of a `title` option that the PDF's font has to print. */
export function printedTitleOption(value: unknown): string {
  const title = titleOption(value);
  const missing = findUnprintable(title);
  if (missing) throw unprintable(missing, 'the font has Latin, Greek, Cyrillic and common symbols');
  return title;
}
