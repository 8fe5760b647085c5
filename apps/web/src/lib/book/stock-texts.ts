// The texts that a book starts with. They follow the book's language, not the page's, so all languages are here.
import type { Locale } from '@puzzles/grid';

interface StockTexts {
  /** The title of a new book. The other texts are the sample book's. */
  newTitle: string;
  title: string;
  subtitle: string;
  chapters: readonly string[];
}

export const STOCK_TEXTS: Readonly<Record<Locale, StockTexts>> = {
  en: {
    newTitle: 'Puzzle Book',
    title: 'The Suguru Book',
    subtitle: 'From gentle to fiendish',
    chapters: ['Warming up', 'Finding your stride', 'Digging deeper', 'The long haul'],
  },
  de: {
    newTitle: 'Rätselbuch',
    title: 'Das Tectonic-Buch',
    subtitle: 'Von leicht bis knifflig',
    chapters: ['Zum Aufwärmen', 'In Schwung', 'Für Geübte', 'Die Langstrecke'],
  },
  es: {
    newTitle: 'Libro de pasatiempos',
    title: 'El libro del Suguru',
    subtitle: 'De lo fácil a lo endiablado',
    chapters: ['Para calentar', 'A buen ritmo', 'Cuesta arriba', 'Carrera de fondo'],
  },
  fr: {
    newTitle: 'Livre de jeux',
    title: 'Le livre du Suguru',
    subtitle: 'Du plus doux au plus corsé',
    chapters: ['Échauffement', 'Vitesse de croisière', 'Ça se corse', 'Course de fond'],
  },
  nl: {
    newTitle: 'Puzzelboek',
    title: 'Het Tectonic-boek',
    subtitle: 'Van makkelijk tot pittig',
    chapters: ['Opwarmen', 'Op dreef', 'Een tandje erbij', 'De lange adem'],
  },
  'pt-BR': {
    newTitle: 'Livro de passatempos',
    title: 'O livro do Suguru',
    subtitle: 'Do fácil ao desafiador',
    chapters: ['Aquecimento', 'Pegando o ritmo', 'Ladeira acima', 'Prova de fôlego'],
  },
  'pt-PT': {
    newTitle: 'Livro de passatempos',
    title: 'O livro do Suguru',
    subtitle: 'Do fácil ao desafiante',
    chapters: ['Aquecimento', 'A ganhar ritmo', 'Sempre a subir', 'Prova de fundo'],
  },
};

function listOf(locale: Locale): string[] {
  const { newTitle, title, subtitle, chapters } = STOCK_TEXTS[locale];
  return [newTitle, title, subtitle, ...chapters];
}

/** A stock text in another language. Any other text stays as it is. */
export function translateStock(text: string, from: Locale, to: Locale): string {
  return listOf(to)[listOf(from).indexOf(text)] ?? text;
}
