import type { GameName } from '@puzzles/games';
import { GAMES } from '../games';
import type { Attributes } from '../games/game';
import type { RecipeFlags } from './recipe';

/** Control characters and odd spaces become references too, so that the tag can be copied from a terminal. */
function escapeAttribute(value: string): string {
  return value.replace(/(?! )[&"<>\p{C}\p{Z}]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function tagFor(game: GameName, attributes: Attributes): string {
  const written = Object.entries(attributes).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === true ? name : `${name}="${escapeAttribute(String(value))}"`;
  });
  return `<${game}-board ${written.join(' ')}></${game}-board>`;
}

/** Says which tag shows the dailies of these flags on a web page, or else which flag no tag can express. */
export function webTagNote(game: GameName, flags: RecipeFlags): [message: string, details?: string[]] {
  const { series, size, width, height, level, stars, symmetry } = flags;
  const { attributes, inexpressible } = GAMES[game].embedding(flags);
  if (inexpressible)
    return [`No tag shows this daily on a web page, since none can express ${inexpressible}.`];
  const common = { series, size, width, height, level: level?.[0], stars: stars?.join(), symmetry };
  const tag = tagFor(game, { daily: true, ...common, ...attributes });
  return ["On a web page that loads puzzles.js, this tag shows each day's puzzle:", [tag]];
}
