import type { Form, GameName, GenerateOptions, Puzzle, Sign } from '@puzzles/games';
import type { Symbols } from '@puzzles/hints';

/** The values of the flags that belong to one game. */
export interface GameFlags {
  largerRegions?: boolean;
  /** The file, code or link that holds a layout. */
  regions?: string;
  repeatLines?: boolean;
  distinctLines?: boolean;
  signs?: boolean;
  extraDisc?: boolean;
  empty?: '0' | '2' | 'x';
  symbols?: Symbols;
}

/** One such flag. It is plain data, so that threads need not load the parser of arguments. */
export interface GameFlag {
  /** As the help shows it, such as `--empty <symbol>`. */
  usage: string;
  key: keyof GameFlags;
  description: string;
  choices?: readonly string[];
  /** A flag that does not go with it. */
  conflicts?: keyof GameFlags;
  /** Why a command that reads puzzles refuses it, if a user might well try it there. */
  notForReading?: string;
  /** Which commands take it: those that generate, read or draw puzzles. Every command takes a `rule`. */
  use: 'generating' | 'reading' | 'drawing' | 'rule';
}

/** What the command says about a rule that other publishers use. */
export interface RuleAdvice {
  /** What to say if the puzzle is proper under that rule. */
  advice: string;
  /** The flag that selects the rule, if there is one. */
  flag?: string;
}

/** A tag's attributes by name. `true` stands for one without a value. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** Everything in which the command treats one game differently from another. */
export interface GameModule<Game extends GameName> {
  /** The game's name in help and messages. */
  title: string;
  forms: readonly Form<Game>[];
  flags: readonly GameFlag[];
  /** What the flags ask of this game's generator. */
  generateOptions: (flags: GameFlags) => GenerateOptions<Game>;
  /** The same as attributes of the game's element, and any flag that has no attribute. */
  embedding: (flags: GameFlags) => { attributes: Attributes; inexpressible?: string };
  /** A puzzle that was read, under the rules that the flags set and `parse` does not. */
  applyRuleFlags: (puzzle: Puzzle<Game>, flags: GameFlags) => Puzzle<Game>;
  /** The advice for a puzzle that is proper only as `repaired`, under another rule. Left out if the game has none. */
  adviceOnRule?: (puzzle: Puzzle<Game>, repaired: Puzzle<Game>) => RuleAdvice;
  /** A sentence on each rule that a puzzle from a picture was given, though it is unusual and no flag asks for it. */
  unusualRules: (puzzle: Puzzle<Game>, flags: GameFlags) => string[];
  /** The character for a cell's value. */
  glyph: (value: number, symbols: Symbols) => string;
  /** Draws the board around its cells' glyphs. Each line has the number of its row, if it shows one. */
  draw: (
    puzzle: Puzzle<Game>,
    glyphs: readonly (readonly string[])[],
    signGlyph: (sign: Sign) => string,
  ) => { row?: number; text: string }[];
}
