import { loadPrintMessages, type PrintMessages } from '$lib/print/messages';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ params }): Promise<{ words: PrintMessages }> => ({
  words: await loadPrintMessages(params.locale),
});
