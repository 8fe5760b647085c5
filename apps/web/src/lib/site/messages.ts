import { catalogue } from './catalogue';
import type { messages as english } from './locales/en';

export type SiteMessages = typeof english;

export const loadSiteMessages = catalogue<SiteMessages>((locale) => import(`./locales/${locale}.ts`));
