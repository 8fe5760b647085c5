import { renderGuide, type RenderedGuide } from '$lib/guide/render-guide';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }): Promise<{ guide: RenderedGuide }> => ({
  guide: await renderGuide(params.game, params.locale),
});
