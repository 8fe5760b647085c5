import { catalogue } from '$lib/site/catalogue';
import type { messages as english } from './locales/en';

export type StatsMessages = typeof english;

export const loadStatsMessages = catalogue<StatsMessages>(import.meta.glob('./locales/*.ts'));
