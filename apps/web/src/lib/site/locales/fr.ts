import { grammarOf } from '@puzzles/grid/internal';
import type { SiteMessages } from '../messages';

const { plural } = grammarOf('fr');

export const messages: SiteMessages = {
  skip: 'Aller au contenu',
  menu: 'Menu',
  pages: {
    learn: 'Apprendre',
    solver: 'Solveur',
    print: 'Imprimer',
    stats: 'Statistiques',
  },
  embed: 'Intégrer',
  language: 'Langue',
  theme: 'Thème',
  themes: { auto: 'Celui du système', light: 'Clair', dark: 'Sombre' },
  privacy: 'Ni compte ni pistage. Vos parties restent dans ce navigateur.',
  offline: {
    ready: 'Prêt pour jouer hors ligne',
    noLanguage: 'Cette langue n’est pas encore enregistrée sur cet appareil. Réessayez une fois en ligne.',
  },

  notFound: 'Cette page n’existe pas.',
  broken: 'Cette page n’a pas pu être chargée.',
  checkConnection: 'Vérifiez votre connexion, puis réessayez.',
  damagedPosition: 'La position de ce lien est endommagée. Voici la grille sans elle.',
  toHome: 'Aller aux grilles',

  games: {
    play: (game) => `Jouer au ${game}`,
    inProgress: 'En cours',
    allInProgress: (count) => `Les ${count} parties en cours`,
    filled: (share) => `Remplie à ${share}`,
    attempts: (count) => `${count} essais`,
  },

  daily: {
    title: (game) => `${game} du jour`,
    description: (game) =>
      `Un nouveau ${game} chaque jour, le même pour tous\u00a0: facile le lundi, expert le samedi.`,
    solvedIn: (time) => `Résolue en ${time}`,
    streak: 'Série quotidienne',
    bestStreak: 'Meilleure série',
    days: (count) => `${count} ${plural(count, 'jour', 'jours')}`,
    calendar: 'Grilles précédentes',
    explanation: 'Résolvez chaque grille le jour même pour prolonger votre série.',
    previousMonth: 'Mois précédent',
    nextMonth: 'Mois suivant',
    onTime: 'Résolue le jour même',
    late: 'Résolue plus tard',
    stillToCome: (date: string): string => `La grille du ${date} est encore à venir. Voici celle du jour.`,
  },
};
