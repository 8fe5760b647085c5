import { loadPracticeWording, type PracticeWording } from '@puzzles/practice';
import type { PageLoad, PageServerData } from './$types';

export const load: PageLoad = async ({
  data,
  params,
}): Promise<PageServerData & { wording: PracticeWording }> => ({
  ...data,
  wording: await loadPracticeWording(params.locale),
});
