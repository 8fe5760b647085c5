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
    takuzu: {
      title: 'Binairo (Takuzu): online spielen, mit Tipps zum Dazulernen',
      description:
        'Spielen Sie Binairo, auch Takuzu genannt, von 6×6 bis 20×20 in fünf Stufen. Jedes Rätsel ist neu, hat genau eine Lösung und geht ohne Raten auf.',
      tagline:
        'Punkte und Ringe im Gleichgewicht, und nie drei gleiche in Folge. Auch mit den Zeichen =\u00a0und\u00a0×.',
    },
    suguru: {
      title: 'Tectonic (Suguru): online spielen, mit Tipps zum Dazulernen',
      description:
        'Spielen Sie Tectonic, auch Suguru genannt, von 5×5 bis 15×15 in fünf Stufen. Jedes Rätsel ist neu, hat genau eine Lösung und geht ohne Raten auf.',
      tagline: 'Jedes Gebiet durchzählen, ohne dass sich gleiche Zahlen berühren.',
    },
  },

  home: {
    title: 'Binairo und Tectonic',
    heading: 'Zwei Rätsel, reine Logik',
    description: 'Eine Lösung, kein Raten und Tipps, die den nächsten Schritt erklären.',
    play: (game) => `${game} spielen`,
    inProgress: 'Angefangen',
    allInProgress: (count) => `Alle ${count} angefangenen Spiele`,
    filled: (share) => `${share} ausgefüllt`,
    attempts: (count) => `${count} Versuche`,
    more: 'Außerdem',
    pages: {
      learn: 'Die Regeln in zwei Minuten, danach Übungen zu jeder Technik.',
      solver: 'Jedes Rätsel fotografieren oder eingeben, prüfen und erklären lassen.',
      print: 'Stellen Sie ein Rätselheft als PDF zusammen, mit Lösungen.',
    },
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
