import { PuzzleError, type GameName, type Symbols } from '@puzzles/grid';
import {
  checkOptionNames,
  choiceOption,
  gameOf,
  gameOption,
  quote,
  symbolsOption,
} from '@puzzles/grid/internal';
import type { AnyPuzzle, Clue, Hint } from './clue';
import type { Statement, Wording } from './wording';

/** How a clue is put into words. */
export interface ExplainOptions {
  /** What Takuzu's pieces are called: discs and rings (the default), 1 and 0, or X and O. */
  symbols?: Symbols;
}

function checkWording(wording: Wording): void {
  if (typeof wording?.messages === 'function') return;
  throw new PuzzleError(
    'BAD_OPTION',
    `The wording must be the awaited result of loadWording, not ${quote(wording)}.`,
  );
}

/** A technique's name in one language, such as "Hidden single" for `hidden-single`. */
export function techniqueName(game: GameName, technique: string, wording: Wording): string {
  checkWording(wording);
  const names: Record<string, string> = wording.techniques[gameOption(game)];
  return names[choiceOption('technique', technique, Object.keys(names))];
}

function capitalise(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** A function that puts statements into words, after checking the wording and options. */
export function sentenceWriter(wording: Wording, options: ExplainOptions): (statement: Statement) => string {
  checkWording(wording);
  checkOptionNames(options, ['symbols']);
  const messages = wording.messages(symbolsOption(options.symbols));
  // Once a statement is taken apart, TypeScript no longer knows that these facts belong to this name.
  return ([name, ...facts]) => capitalise((messages[name] as (...facts: unknown[]) => string)(...facts));
}

/** Puts a clue into words. It runs no solver, so it suits a page's main thread. */
export function explain(puzzle: AnyPuzzle, clue: Clue, wording: Wording, options: ExplainOptions = {}): Hint {
  const game = gameOf<GameName>(puzzle);
  const say = sentenceWriter(wording, options);
  try {
    const { script, ...base } = clue;
    const { kind, technique } = base;
    const heading = script.title ?? kind;
    const sentences = script.reasons.map(say);
    const parts = script.parts?.map(({ from, ...drawn }, index, all) => ({
      text: sentences.slice(from, all[index + 1]?.from).join(' '),
      ...drawn,
    }));
    return {
      ...base,
      title: capitalise(
        heading === 'step' ? techniqueName(game, String(technique), wording) : wording.titles[heading],
      ),
      nudge: say(script.nudge),
      text: sentences.join(' '),
      ...(parts && { parts }),
    };
  } catch {
    // The messages do not check their arguments, so an error here means that the clue is malformed.
    throw new PuzzleError('BAD_OPTION', 'The clue must be one that this release found for this puzzle.');
  }
}
