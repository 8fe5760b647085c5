/** What only a book says, in one language. */
export interface BookMessages {
  /** Under the title. */
  holds: (count: number) => string;
  contents: string;
  howToPlay: string;
  promise: string;
  /** Follows `promise`, in a book that shows stars. */
  stars: string;
  example: string;
  /** Says how cells are named, and what the marks mean. */
  exampleKey: string;
  step: (number: number) => string;
  /** Under the example, beside its solution. */
  start: string;
  /** After the example's steps. */
  finish: string;
  chapter: (number: number) => string;
  puzzle: (number: number) => string;
  puzzles: (first: number, last: number) => string;
  solutionOn: (page: string) => string;
  typefaces: string;
}
