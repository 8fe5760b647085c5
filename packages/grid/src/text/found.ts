import type { GameName } from '../terms';
import type { Fault } from './faults';
import type { CleanedText } from './lines';

/** The rules that a Takuzu's JSON may add, not yet checked. */
export interface JsonRules {
  signs?: unknown;
  extraDisc?: unknown;
}

/** A puzzle in JSON: the fields of our own form, not yet checked, or rows of cells. */
export type JsonPuzzle =
  | { fields: object }
  | ({ givenRows: unknown[]; regionRows?: unknown[]; distinctLines?: boolean } & JsonRules);

/** What each form that names its game hands to that game's reader. */
export interface FormContents {
  json: JsonPuzzle;
  code: string;
  unruly: string;
  seismic: string;
  /** What follows the `?` of the URL. */
  puzzlink: string;
  /** The lines of a file of puzz.link's editor. */
  pzpr: string[];
  /** A grid with signs between its cells, or with a list of them. */
  signs: CleanedText;
}

/** What a form makes of a text that it recognises: something to read, or why it is not read. */
export type Found = { line: number } & (
  | {
      [Form in keyof FormContents]: { form: Form; game: GameName; content: FormContents[Form] };
    }[keyof FormContents]
  | { fault: Fault }
);
