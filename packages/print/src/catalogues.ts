import type { Locale } from '@puzzles/grid';
import { messages as de } from './locales/de';
import { messages as en } from './locales/en';
import { messages as es } from './locales/es';
import { messages as fr } from './locales/fr';
import { messages as nl } from './locales/nl';
import { messages as ptBR } from './locales/pt-BR';
import { messages as ptPT } from './locales/pt-PT';
import type { Messages } from './messages';

/** The messages of every language. */
export const MESSAGES: Record<Locale, Messages> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT, es, fr, de, nl };
