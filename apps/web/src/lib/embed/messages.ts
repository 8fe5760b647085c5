import { catalogue } from '$lib/site/catalogue';
import type { messages as english } from './locales/en';

export type EmbedMessages = typeof english;

export const loadEmbedMessages = catalogue<EmbedMessages>(import.meta.glob('./locales/*.ts'));
