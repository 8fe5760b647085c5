import { loadLanguage, type Language } from '@puzzles/board/unstable';
import { loadSolverMessages, type SolverMessages } from '$lib/solver/messages';
import { loadScanMessages, type ScanMessages } from '$lib/solver/scan/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({
  params: { locale = 'en' },
}): Promise<{ language: Language; words: SolverMessages; scanWords: ScanMessages }> => {
  const [language, words, scanWords] = await Promise.all([
    loadLanguage(locale),
    loadSolverMessages(locale),
    loadScanMessages(locale),
  ]);
  return { language, words, scanWords };
};
