import type { BookFile } from '@puzzles/print';

const LONGEST_NAME = 60;

/** A name for a book's file from its title, such as `suguru-for-the-train.pdf`. */
export function fileNameOf({ title }: BookFile, extension: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .replace(/['’]/g, '')
    .slice(0, LONGEST_NAME)
    .match(/[\p{L}\p{N}]+/gu);
  return `${words?.join('-') ?? 'book'}.${extension}`;
}
