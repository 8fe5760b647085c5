/** The most puzzles in a book that the site makes. The command takes more. */
export const MAX_BOOK_PUZZLES = 300;
/** The most chapters in any book. */
export const MAX_CHAPTERS = 100;
