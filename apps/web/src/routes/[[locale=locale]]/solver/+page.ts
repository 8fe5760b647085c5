import { loadLanguage } from '@puzzles/board/unstable';
import { loadSolverMessages, type SolverTexts } from '$lib/solver/messages';
import { loadScanMessages } from '$lib/solver/scan/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params: { locale = 'en' } }): Promise<SolverTexts> => {
  const [language, words, scanWords] = await Promise.all([
    loadLanguage(locale),
    loadSolverMessages(locale),
    loadScanMessages(locale),
  ]);
  return { language, words, scanWords };
};
