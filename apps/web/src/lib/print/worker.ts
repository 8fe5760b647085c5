import { expose } from 'comlink';
import type { Work } from './work';

// Were the work imported outright, the PDF code would import this file for what they share,
// and Safari would then run it a second time and answer every call twice.
const load = async (): Promise<Work> => (await import('./work')).work;

expose({
  preview: async (...request: Parameters<Work['preview']>) => (await load()).preview(...request),
  pack: async (...request: Parameters<Work['pack']>) => (await load()).pack(...request),
  single: async (...request: Parameters<Work['single']>) => (await load()).single(...request),
} satisfies Record<keyof Work, unknown>);
