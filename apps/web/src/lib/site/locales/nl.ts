import { grammarOf } from '@puzzles/grid/internal';
import type { SiteMessages } from '../messages';

const { plural } = grammarOf('nl');

export const messages: SiteMessages = {
  skip: 'Naar de inhoud',
  menu: 'Menu',
  pages: {
    learn: 'Leren',
    solver: 'Oplosser',
    print: 'Afdrukken',
    stats: 'Statistieken',
  },
  embed: 'Insluiten',
  language: 'Taal',
  theme: 'Thema',
  themes: { auto: 'Zoals het systeem', light: 'Licht', dark: 'Donker' },
  privacy: 'Geen account en geen tracking. Je spellen blijven in deze browser.',
  offline: {
    ready: 'Klaar om offline te spelen',
    noLanguage: 'Die taal staat nog niet op dit apparaat. Probeer het opnieuw als je online bent.',
  },

  notFound: 'Deze pagina bestaat niet.',
  broken: 'Deze pagina kon niet worden geladen.',
  checkConnection: 'Controleer je verbinding en probeer het opnieuw.',
  damagedPosition: 'De stand in deze link is beschadigd. Hier is de puzzel zonder die stand.',
  toHome: 'Naar de puzzels',

  games: {
    play: (game) => `Speel ${game}`,
    inProgress: 'Mee bezig',
    allInProgress: (count) => `Alle ${count} begonnen spellen`,
    filled: (share) => `${share} ingevuld`,
    attempts: (count) => `${count} pogingen`,
  },

  daily: {
    title: (game) => `${game} van de dag`,
    description: (game) =>
      `Elke dag een nieuwe ${game}, voor iedereen dezelfde: makkelijk op maandag, expert op zaterdag.`,
    solvedIn: (time) => `Opgelost in ${time}`,
    streak: 'Dagelijkse reeks',
    bestStreak: 'Langste reeks',
    days: (count) => `${count} ${plural(count, 'dag', 'dagen')}`,
    calendar: 'Eerdere puzzels',
    explanation: 'Los elke puzzel op de dag zelf op om een reeks op te bouwen.',
    previousMonth: 'Vorige maand',
    nextMonth: 'Volgende maand',
    onTime: 'Op de dag zelf opgelost',
    late: 'Later opgelost',
    stillToCome: (date: string): string => `De puzzel van ${date} moet nog komen. Hier is die van vandaag.`,
  },
};
