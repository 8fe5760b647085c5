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
    takuzu: {
      title: 'Binairo (Takuzu): speel online, met hints waar je van leert',
      description:
        'Speel Binairo, ook bekend als Takuzu of binaire puzzel, van 6×6 tot 20×20 op vijf niveaus. Elke puzzel is nieuw, heeft één oplossing en lukt zonder gokken.',
      tagline:
        'Stippen en ringen in evenwicht, en nooit drie dezelfde op een rij. Ook met de tekens =\u00a0en\u00a0×.',
    },
    suguru: {
      title: 'Tectonic (Suguru): speel online, met hints waar je van leert',
      description:
        'Speel Tectonic, ook bekend als Suguru, van 5×5 tot 15×15 op vijf niveaus. Elke puzzel is nieuw, heeft één oplossing en lukt zonder gokken.',
      tagline: 'Nummer elk blok, zonder dat gelijke cijfers elkaar raken.',
    },
  },

  home: {
    title: 'Binairo en Tectonic',
    heading: 'Twee puzzels, pure logica',
    description: 'Eén oplossing, niet gokken, en hints die je de volgende stap leren.',
    play: (game) => `Speel ${game}`,
    inProgress: 'Mee bezig',
    allInProgress: (count) => `Alle ${count} begonnen spellen`,
    filled: (share) => `${share} ingevuld`,
    attempts: (count) => `${count} pogingen`,
    more: 'Meer te doen',
    pages: {
      learn: 'De regels in twee minuten, en daarna oefeningen bij elke techniek.',
      solver: 'Fotografeer of typ een puzzel en laat hem nakijken en uitleggen.',
      print: 'Maak een puzzelboekje als pdf, met oplossingen.',
    },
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
