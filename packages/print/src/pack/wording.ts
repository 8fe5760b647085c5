import { puzzleNumber, type Puzzle } from '@puzzles/games';
import { MESSAGES } from '../catalogues';
import type { PackEntry } from './entry';
import { rulesOf, styleOf } from '../games';
import type { PdfSettings } from './options';
import type { Card } from './card';
import type { RulesText } from './header';

/** Everything that a pack says, in its language. */
export interface PackWording {
  title: string;
  /** Once for each kind of puzzle in the pack. */
  rules: RulesText[];
  solutions: string;
  playOnline: string;
  labels(entry: PackEntry): Pick<Card, 'name' | 'details'>;
  caption(puzzle: Puzzle): Card['caption'];
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

/** Chooses the words for a pack. */
export function packWording(
  puzzles: readonly Puzzle[],
  { title, locale, symbols, puzzleNumbers }: PdfSettings,
): PackWording {
  const messages = MESSAGES[locale];
  const nameOf = (puzzle: Puzzle): string => styleOf(puzzle, symbols).name(messages);
  const names = distinct(puzzles.map(nameOf));
  const alone = puzzles.length === 1;
  // This is the number that the site shows under the puzzle. If the pack has only one puzzle, it is the heading.
  const numberOf = (puzzle: Puzzle): string => messages.number(puzzleNumber(puzzle));
  return {
    title: title || new Intl.ListFormat(locale).format(names),
    rules: names.map((name) => ({
      name: title || names.length > 1 ? name : '',
      text: rulesOf(
        puzzles.filter((puzzle) => nameOf(puzzle) === name),
        symbols,
        messages,
      ).join(' '),
    })),
    solutions: alone ? messages.solution : messages.solutions,
    playOnline: messages.playOnline,
    labels({ puzzle, place, level, stars }) {
      const game = messages[puzzle.game].name;
      const onlyName = puzzleNumbers ? numberOf(puzzle) : game;
      const difficulty = level ? [messages.levels[level]] : stars ? [messages.master] : [];
      return {
        name: alone ? onlyName : `${game} ${place}`,
        details: [`${puzzle.width}×${puzzle.height}`, ...difficulty].join(' · '),
      };
    },
    caption: (puzzle) => [
      ...(puzzleNumbers && !alone ? [numberOf(puzzle)] : []),
      ...styleOf(puzzle, symbols).remarks(messages),
    ],
  };
}
