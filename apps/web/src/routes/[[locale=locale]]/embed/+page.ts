import { loadEmbedMessages, type EmbedMessages } from '$lib/embed/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }): Promise<{ embed: EmbedMessages }> => ({
  embed: await loadEmbedMessages(params.locale),
});
