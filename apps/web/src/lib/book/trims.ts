import type { Wording } from './messages';

/** The trim of a book file that names none. */
export const USUAL_TRIM = '6x9in';

/** The trims in the form's list, from the smallest. */
export const TRIMS = [
  '5x8in',
  '5.5x8.5in',
  'a5',
  USUAL_TRIM,
  '170x240mm',
  '7x10in',
  '8x10in',
  'letter',
  'a4',
];

/** What the form calls a trim, such as `6 × 9 in`. */
export function trimName(trim: string, { locale, words, book }: Wording): string {
  const [, width, height, unit] = /^([\d.]+)x([\d.]+)(in|mm)$/.exec(trim) ?? [];
  if (!unit) return trim === 'letter' ? words.letter : trim.toUpperCase();
  const sides = [width, height].map((side) => Number(side).toLocaleString(locale));
  return `${sides.join(' × ')} ${unit === 'in' ? book.inches : unit}`;
}
