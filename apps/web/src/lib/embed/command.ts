// The command line that draws a series' puzzles for the paper.
import { addDays } from '@puzzles/play';
import type { EmbedChoices } from './choices';
import { puzzleAttributes } from './snippet';

/** A text as one word for bash or zsh. Control characters are escaped, since a terminal would act on them when pasted. */
export function shellWord(text: string): string {
  if (/^\w[\w,.-]*$/.test(text)) return text;
  const escaped = text
    .replaceAll("'", String.raw`'\''`)
    .replace(/\p{Cc}/gu, (control) => `'$'${encodeURIComponent(control).replaceAll('%', '\\x')}''`);
  return `'${escaped}'`;
}

/** The command for 31 days from `firstDate`. */
export function commandOf(choices: EmbedChoices, firstDate: string): string {
  const { game, series, symbols } = choices;
  const flags = Object.entries({
    series,
    ...puzzleAttributes(choices),
    ...(symbols && { symbols }),
    dates: `${firstDate}..${addDays(firstDate, 30)}`,
    format: 'svg',
    'output-dir': `${game}-${firstDate}`,
  }).map(([name, value]) => (value === '' ? `--${name}` : `--${name} ${shellWord(value)}`));
  return `puzzles generate ${game} ${flags.join(' ')}`;
}
