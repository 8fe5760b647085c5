import { grammarOf } from '@puzzles/grid/internal';
import type { SiteMessages } from '../messages';

const { plural } = grammarOf('de');

export const messages: SiteMessages = {
  skip: 'Zum Inhalt springen',
  menu: 'Menü',
  pages: { learn: 'Lernen', solver: 'Löser', print: 'Drucken', stats: 'Statistik' },
  embed: 'Einbetten',
  language: 'Sprache',
  theme: 'Darstellung',
  themes: { auto: 'Wie das System', light: 'Hell', dark: 'Dunkel' },
  privacy: 'Kein Konto, kein Tracking. Ihre Spiele bleiben in diesem Browser.',
  offline: {
    ready: 'Auch offline spielbar',
    noLanguage:
      'Diese Sprache ist auf diesem Gerät noch nicht gespeichert. Versuchen Sie es erneut, wenn Sie online sind.',
  },

  notFound: 'Diese Seite gibt es nicht.',
  broken: 'Diese Seite konnte nicht geladen werden.',
  checkConnection: 'Prüfen Sie Ihre Verbindung, und versuchen Sie es noch einmal.',
  damagedPosition: 'Der Spielstand in diesem Link ist beschädigt. Hier ist das Rätsel ohne ihn.',
  toHome: 'Zu den Rätseln',

  games: {
    play: (game) => `${game} spielen`,
    inProgress: 'Angefangen',
    allInProgress: (count) => `Alle ${count} angefangenen Spiele`,
    filled: (share) => `${share} ausgefüllt`,
    attempts: (count) => `${count} Versuche`,
  },

  daily: {
    title: (game) => `${game} des Tages`,
    description: (game) =>
      `Jeden Tag ein neues ${game}, für alle dasselbe: montags leicht, samstags für Experten.`,
    solvedIn: (time) => `Gelöst in ${time}`,
    streak: 'Tagesserie',
    bestStreak: 'Längste Serie',
    days: (count) => `${count} ${plural(count, 'Tag', 'Tage')}`,
    calendar: 'Frühere Rätsel',
    explanation: 'Lösen Sie jedes Rätsel an seinem Tag, dann wächst Ihre Serie.',
    previousMonth: 'Voriger Monat',
    nextMonth: 'Nächster Monat',
    onTime: 'Am selben Tag gelöst',
    late: 'Später gelöst',
    stillToCome: (date: string): string => `Das Rätsel vom ${date} kommt erst noch. Hier ist das von heute.`,
  },
};
