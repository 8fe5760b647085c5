import { loadStatsMessages, type StatsMessages } from '$lib/stats/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }): Promise<{ stats: StatsMessages }> => ({
  stats: await loadStatsMessages(params.locale),
});
