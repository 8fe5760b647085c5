import { renderGuide, type RenderedGuide } from '$lib/guide/render-guide';
import { loadHomeMessages } from '$lib/home/messages';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({
  params: { game, locale },
}): Promise<{ title: string; description: string; guide: RenderedGuide }> => {
  const { title, description } = (await loadHomeMessages(locale)).games[game];
  return { title, description, guide: await renderGuide(game, locale) };
};
