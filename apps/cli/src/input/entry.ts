/** The text of what should be one puzzle, and where it stands. */
export interface Entry {
  /** A file's name, or words for another input. */
  source: string;
  /** The line on which the text starts, counted from 1. */
  line: number;
  text: string;
}
