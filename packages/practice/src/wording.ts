import { PuzzleError, type Locale } from '@puzzles/grid';
import { catalogue, localeOption, quote } from '@puzzles/grid/internal';
import { loadWording, type Wording } from '@puzzles/hints/lazy';
import type { messages as english } from './locales/en';

/** One language's words for feedback and worked examples. */
export interface PracticeWording {
  /** The language. */
  readonly locale: Locale;
  /** The same language's words for `@puzzles/hints/lazy`. */
  readonly hints: Wording;
  /** @internal */
  readonly messages: typeof english;
}

/** Downloads one language's words, English by default. A tag such as `de-AT` gets its nearest language. */
export async function loadPracticeWording(locale = 'en'): Promise<PracticeWording> {
  const tag = localeOption(locale);
  const loadMessages = catalogue<typeof english>((name) => import(`./locales/${name}.ts`));
  const [hints, messages] = await Promise.all([loadWording(tag), loadMessages(tag)]);
  return { locale: tag, hints, messages };
}

/** Refuses anything that `loadPracticeWording` did not give, such as its promise. */
export function checkWording(wording: PracticeWording): void {
  if (wording?.hints && wording.messages?.titles) return;
  throw new PuzzleError(
    'BAD_OPTION',
    `The wording must be the awaited result of loadPracticeWording, not ${quote(wording)}.`,
  );
}
