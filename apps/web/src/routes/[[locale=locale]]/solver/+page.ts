import { loadSolverMessages, type SolverMessages } from '$lib/solver/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }): Promise<{ words: SolverMessages }> => ({
  words: await loadSolverMessages(params.locale),
});
