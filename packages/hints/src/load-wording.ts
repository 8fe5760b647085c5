import { catalogue, localeOption } from '@puzzles/grid/internal';
import type { Wording } from './wording';

/** Downloads one language's words. A tag such as `de-AT` gets its nearest supported language. */
export async function loadWording(locale: string): Promise<Wording> {
  return catalogue<Wording>((tag) => import(`./locales/${tag}.ts`))(localeOption(locale));
}
