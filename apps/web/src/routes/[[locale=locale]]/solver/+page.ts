import { loadLanguage, type Language } from '@puzzles/board/unstable';
import { loadSolverMessages, type SolverMessages } from '$lib/solver/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({
  params: { locale = 'en' },
}): Promise<{ language: Language; words: SolverMessages }> => {
  const [language, words] = await Promise.all([loadLanguage(locale), loadSolverMessages(locale)]);
  return { language, words };
};
