import type { LevelName } from '@puzzles/board/unstable';
import type { GameName } from '@puzzles/games';
import type { Locale } from '@puzzles/grid';

/** What a publisher has chosen. */
export interface EmbedChoices {
  game: GameName;
  source: 'fresh' | 'daily' | 'code';
  size: number;
  level: LevelName;
  /** Always `false` for a game that has none. */
  largerRegions: boolean;
  /** Always `false` for a game that has none. */
  signs: boolean;
  /** A code that is known to be playable, or `null`. */
  code: string | null;
  locale: Locale;
  theme: 'auto' | 'light' | 'dark';
  controls: 'full' | 'minimal' | 'none';
  storageKey: string | null;
  kind: 'script' | 'iframe';
}

/** The iframe's width in pixels. */
export const FRAME_WIDTH = 440;

/** An iframe cannot grow, so these leave room for the grid and its buttons. The grid gives way to a long hint. */
const FRAME_HEIGHTS: Readonly<Record<EmbedChoices['controls'], number>> = {
  full: 900,
  minimal: 620,
  none: FRAME_WIDTH,
};

/** The height of the line under a daily's grid, which offers another day's puzzle. */
const DAILY_LINE = 48;

/** The height of the rule that signs add to the list under the board. */
const SIGNS_RULE = 44;

/** The iframe's height in pixels. */
export function frameHeight({ controls, source, signs }: EmbedChoices): number {
  if (controls === 'full' && source === 'fresh' && signs) return FRAME_HEIGHTS.full + SIGNS_RULE;
  return FRAME_HEIGHTS[controls] + (controls === 'none' && source === 'daily' ? DAILY_LINE : 0);
}

/** The element's attributes, which are also the iframe page's options. Defaults are left out. */
export function attributesOf(choices: EmbedChoices): Record<string, string> {
  const { source, size, level, largerRegions, signs, code, locale, theme, controls, storageKey } = choices;
  return {
    ...(source === 'code' && { code: code ?? '' }),
    ...(source === 'daily' && { daily: '' }),
    ...(source === 'fresh' && { size: String(size), level }),
    ...(source === 'fresh' && largerRegions && { 'larger-regions': '' }),
    ...(source === 'fresh' && signs && { signs: '' }),
    lang: locale,
    ...(theme !== 'auto' && { theme }),
    ...(controls !== 'full' && { controls }),
    ...(storageKey !== null && { 'storage-key': storageKey }),
  };
}

/** The address of the iframe page, under the site's `root`. */
export function frameUrl(choices: EmbedChoices, root: string): string {
  const query = String(new URLSearchParams(attributesOf(choices))).replaceAll('=&', '&');
  return `${root}embed/${choices.game}/?${query}`;
}

function tag(name: string, attributes: Record<string, string | number>): string {
  const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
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
