import type { Locale } from '@puzzles/grid';
import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { nl } from './nl';
import { ptBR } from './pt-BR';
import { ptPT } from './pt-PT';
import type { Messages } from './messages';

/** The messages of every language. */
export const MESSAGES: Record<Locale, Messages> = { en, 'pt-BR': ptBR, 'pt-PT': ptPT, es, fr, de, nl };
