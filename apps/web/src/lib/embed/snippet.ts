// The HTML that a publisher pastes: the element's tag, or an iframe.
import { takesOptions, type EmbedChoices } from './choices';

/** The choices as the preview has them. A `date` is for the editor alone, and never goes into a snippet. */
type PreviewChoices = EmbedChoices & { date?: string };

/**
 * The `storage-key` of every series. With a key, a streak belongs to the series' name and outlasts a change of
 * options. It is fixed, so that a snippet made on a later visit has the same.
 */
const SERIES_KEY = 'daily';

/** The iframe's width in pixels. */
export const FRAME_WIDTH = 440;

/** An iframe cannot grow, so these leave room for the grid and its buttons. The grid gives way to a long hint. */
const FRAME_HEIGHTS: Readonly<Record<EmbedChoices['controls'], number>> = {
  full: 900,
  minimal: 620,
  none: FRAME_WIDTH,
};

/** The height of the line under a daily's grid, which offers another day's puzzle, and of the bar with a series' days. */
const DAILY_LINE = 48;

/** The height of the line with a series' name. */
const SERIES_NAME = 22;

/** The height of the rule that signs add to the list under the board. */
const SIGNS_RULE = 44;

/** The most that a grid's height may be of its width, as in the board's style sheet. */
const TALLEST = 1.6;

/** The frame of a flatter grid is no lower, since a hint needs the room. */
const FLATTEST = 0.6;

/** The iframe's height in pixels. */
export function frameHeight({ controls, source, signs, width, height }: EmbedChoices): number {
  const shape = takesOptions(source) ? Math.max(FLATTEST, Math.min(height / width, TALLEST)) : 1;
  const isDaily = source === 'daily' || source === 'series';
  const extras = [
    Math.round((FRAME_WIDTH - 50) * (shape - 1)),
    controls === 'full' && takesOptions(source) && signs ? SIGNS_RULE : 0,
    (controls === 'none' && isDaily) || (controls === 'minimal' && source === 'series') ? DAILY_LINE : 0,
    controls !== 'none' && source === 'series' ? SERIES_NAME : 0,
  ];
  return extras.reduce((sum, extra) => sum + extra, FRAME_HEIGHTS[controls]);
}

/** The attributes that decide which puzzles are made. Each has a flag of the same name in the CLI. */
export function puzzleAttributes(choices: EmbedChoices): Record<string, string> {
  const { width, height, difficulty, week, largerRegions, signs, repeatLines, symmetry } = choices;
  const stars = difficulty === 'week' ? week.join(',') : typeof difficulty === 'number' && String(difficulty);
  return {
    ...(width === height ? { size: String(width) } : { width: String(width), height: String(height) }),
    ...(stars ? { stars } : difficulty !== 'rising' && { level: String(difficulty) }),
    ...(largerRegions && { 'larger-regions': '' }),
    ...(signs && { signs: '' }),
    ...(repeatLines && { 'repeat-lines': '' }),
    ...(symmetry && { symmetry }),
  };
}

/** The element's attributes, which are also the iframe page's options. Defaults are left out. */
export function attributesOf(choices: PreviewChoices): Record<string, string> {
  const { source, series, date, code, symbols, locale, theme, controls, storageKey, shareUrl } = choices;
  const isSeries = source === 'series';
  return {
    ...(source === 'code' && { code: code ?? '' }),
    ...(source === 'daily' && { daily: '' }),
    ...(isSeries && { daily: date ?? '', series }),
    ...(takesOptions(source) && puzzleAttributes(choices)),
    ...(symbols && { symbols }),
    lang: locale,
    ...(theme !== 'auto' && { theme }),
    ...(controls !== 'full' && { controls }),
    ...(isSeries
      ? { 'storage-key': storageKey === null ? '' : SERIES_KEY }
      : storageKey !== null && { 'storage-key': storageKey }),
    ...(shareUrl && { 'share-url': shareUrl }),
  };
}

/** The address of the iframe page, under the site's `root`. */
export function frameUrl(choices: PreviewChoices, root: string): string {
  const query = String(new URLSearchParams(attributesOf(choices))).replaceAll('=&', '&');
  return `${root}embed/${choices.game}/?${query}`;
}

function tag(name: string, attributes: Record<string, string | number>): string {
  const escaped = (text: string): string =>
    text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const written = Object.entries(attributes).map(([key, value]) =>
    value === '' ? key : `${key}="${escaped(String(value))}"`,
  );
  return `<${name} ${written.join(' ')}></${name}>`;
}

/** The HTML to paste. `title` names an iframe for screen readers. */
export function snippetOf(choices: EmbedChoices, root: string, title: string): string {
  if (choices.kind === 'script') {
    const script = tag('script', { src: `${root}puzzles.js`, defer: '' });
    return `${script}\n${tag(`${choices.game}-board`, attributesOf(choices))}`;
  }
  return tag('iframe', {
    src: frameUrl(choices, root),
    title,
    width: FRAME_WIDTH,
    height: frameHeight(choices),
    style: 'max-width: 100%; border: 0',
    loading: 'lazy',
    // For sharing a result, and for focus mode. Without the policy, the frame would know only the origin of the page that it is in.
    allow: 'web-share; clipboard-write; fullscreen',
    referrerpolicy: 'no-referrer-when-downgrade',
  });
}
