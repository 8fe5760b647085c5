import { catalogue } from '$lib/site/catalogue';
import type { messages as english } from './locales/en';

export type SolverMessages = typeof english;

export const loadSolverMessages = catalogue<SolverMessages>(import.meta.glob('./locales/*.ts'));
