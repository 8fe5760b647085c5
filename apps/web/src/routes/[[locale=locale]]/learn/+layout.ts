import { loadLanguage, type Language } from '@puzzles/board/unstable';
import { loadLearnMessages, type LearnMessages } from '$lib/learn/messages';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({
  params: { locale = 'en' },
}): Promise<{ language: Language; learn: LearnMessages }> => {
  const [language, learn] = await Promise.all([loadLanguage(locale), loadLearnMessages(locale)]);
  return { language, learn };
};
