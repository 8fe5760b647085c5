import { catalogue } from '$lib/site/catalogue';
import type { messages as english } from './locales/en';

export type PrintMessages = typeof english;

export const loadPrintMessages = catalogue<PrintMessages>(import.meta.glob('./locales/*.ts'));
