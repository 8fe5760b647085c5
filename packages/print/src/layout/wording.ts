import type { Entry } from '../entry';
import type { Board } from '../games/board';
import { MESSAGES } from '../catalogues';
import type { Settings } from '../pdf-options';
import type { Card } from './card';
import type { Rules } from './head';

/** Everything that a pack says, in its language. */
export interface Wording {
  title: string;
  /** Once for each game in the pack. */
  rules: Rules[];
  solutions: string;
  playOnline: string;
  labels(entry: Entry): Pick<Card, 'name' | 'details' | 'caption'>;
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)];
}

/** Chooses the words for a pack. */
export function packWording(boards: readonly Board[], { title, locale }: Settings): Wording {
  const messages = MESSAGES[locale];
  const games = distinct(boards.map(({ game }) => game));
  const alone = boards.length === 1;
  return {
    title: title || new Intl.ListFormat(locale).format(games.map((game) => messages[game].name)),
    rules: games.map((game) => ({
      name: title || games.length > 1 ? messages[game].name : '',
      text: distinct(boards.flatMap((board) => (board.game === game ? board.rules(messages) : []))).join(' '),
    })),
    solutions: alone ? messages.solution : messages.solutions,
    playOnline: messages.playOnline,
    labels({ board, place, level }) {
      // The number that the site shows under the same puzzle. It names a puzzle that is printed alone.
      const number = messages.number(board.puzzleNumber());
      return {
        name: alone ? number : `${messages[board.game].name} ${place}`,
        details: [`${board.width}×${board.height}`, ...(level ? [messages.levels[level]] : [])].join(' · '),
        caption: [...(alone ? [] : [number]), ...board.remarks(messages)].join(' · '),
      };
    },
  };
}
