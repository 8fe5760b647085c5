import { GAME_CHOICES, shapeName } from '../forms/choices';
import { difficultyLabel } from '../forms/difficulty';
import type { Row } from './book-form.svelte';
import type { Wording } from './messages';
import { recipeChoices } from './recipe';

/** A chapter in one line, such as `36 puzzles · Suguru 6×6 · 1–2 stars`. It wraps only between its parts. */
export function chapterSummary({ chapter, count }: Row, { messages, words, book }: Wording): string {
  if (!('game' in chapter)) return count > 0 ? `${book.puzzles(count)} · ${book.own}` : book.own;
  const choices = recipeChoices(chapter);
  const { game, shape, level, risesTo, symmetry } = choices;
  const { option } = GAME_CHOICES[game];
  const [first, last] = [level, risesTo].map((each) => each && difficultyLabel(each, messages, words));
  return [
    book.puzzles(count),
    `${messages.games[game]} ${shape ? shapeName(shape) : ''}`.trim(),
    last ? `${typeof level === 'number' ? level : first}–${last}` : first,
    choices[option] && messages.settings[option],
    symmetry && words.symmetries[symmetry],
  ]
    .flatMap((part) => (part ? part.replaceAll(' ', '\u00a0').replace('–', '–\u2060') : []))
    .join(' · ');
}
