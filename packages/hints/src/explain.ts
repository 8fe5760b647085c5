import { PuzzleError, type GameName, type Symbols } from '@puzzles/grid';
import { checkOptionNames, choiceOption, quote, symbolsOption } from '@puzzles/grid/internal';
import type { Clue, Hint } from './clue';
import { gameOf, gameOption, type AnyPuzzle } from './games';
import type { Messages, Statement, Wording } from './wording';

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

function say(messages: Messages, [name, ...facts]: Statement): string {
  // A statement's type pairs each name with its own facts, which is lost in taking it apart.
  return capitalise((messages[name] as (...facts: unknown[]) => string)(...facts));
}

/** Puts a clue into words. It runs no solver, so it suits a page's main thread. */
export function explain(puzzle: AnyPuzzle, clue: Clue, wording: Wording, options: ExplainOptions = {}): Hint {
  const game = gameOf(puzzle);
  checkWording(wording);
  checkOptionNames(options, ['symbols']);
  const messages = wording.messages(symbolsOption(options.symbols));
  try {
    const { script, ...marks } = clue;
    const { kind, technique } = marks;
    return {
      ...marks,
      title: capitalise(
        kind === 'step' ? techniqueName(game, String(technique), wording) : wording.titles[kind],
      ),
      nudge: say(messages, script.nudge),
      text: script.reasons.map((reason) => say(messages, reason)).join(' '),
    };
  } catch {
    // Messages trust their facts, so whatever fails here was not made by `findClue`.
    throw new PuzzleError('BAD_OPTION', 'The clue must be one that this release found for this puzzle.');
  }
}
