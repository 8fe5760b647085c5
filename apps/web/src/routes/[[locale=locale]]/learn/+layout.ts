import { loadLearnMessages, type LearnMessages } from '$lib/learn/messages';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ params }): Promise<{ learn: LearnMessages }> => ({
  learn: await loadLearnMessages(params.locale),
});
