import { catalogue } from '$lib/site/catalogue';
import type { messages as english } from './locales/en';

export type LearnMessages = typeof english;

export const loadLearnMessages = catalogue<LearnMessages>(import.meta.glob('./locales/*.ts'));
