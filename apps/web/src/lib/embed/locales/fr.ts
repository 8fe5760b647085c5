import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Une grille sur votre site',
  description:
    'Un jeu complet, avec ses indices, en une ou deux lignes de HTML. C’est gratuit, sans publicité ni pistage.',

  source: 'Grille',
  sources: {
    fresh: 'Des grilles toujours nouvelles',
    daily: 'La grille du jour',
    series: 'Votre propre grille quotidienne',
    code: 'Une grille précise',
  },
  code: 'Code ou lien',
  codeHelp: (share) => `Le bouton ${share} de chaque grille vous donne son lien.`,
  series: 'Nom de votre grille quotidienne',
  seriesHelp:
    'Le nom et les options décident de la grille de chaque jour. Les séries des lecteurs sont liées au nom\u00a0: donnez-en un à chaque grille quotidienne.',
  longSeries: 'Ce nom est trop long. Il peut compter jusqu’à 100 caractères.',
  weeks: { rising: 'Croissant', week: 'Étoiles par jour' },
  distinctLines: 'Lignes toutes différentes',
  linesMustRepeat: (shape) =>
    `Une grille de ${shape} a trop de lignes pour qu’elles soient toutes différentes. Ici, les lignes et les colonnes peuvent donc se répéter.`,
  readersSymbols: 'Au choix du lecteur',
  controls: 'Commandes',
  controlSets: { full: 'Toutes', minimal: 'Les boutons principaux', none: 'La grille seule' },
  shareUrl: 'Lien sous un résultat partagé',
  shareUrlHelp: 'Laissez vide pour renvoyer à la page qui montre la grille.',
  badShareUrl: 'Donnez l’adresse entière du lien, en commençant par https://.',
  remember: 'Enregistrer les parties dans le navigateur de chaque lecteur',
  rememberHelp:
    'Seul le navigateur de chaque lecteur garde ces parties, et il peut les effacer. Safari le fait après sept jours sans visite sur votre site, et oublie les parties d’une iframe à sa fermeture. Si les séries comptent, utilisez le script plutôt que l’iframe.',

  paste: 'Collez dans votre page',
  kind: 'Méthode',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'Le jeu prend la largeur que votre page lui laisse et grandit avec son contenu.',
    iframe: 'Pour les blogs et les plateformes scolaires qui refusent les scripts.',
  },
  snippet: 'HTML',
  copy: 'Copier',
  checkingWeek: 'Vérification de la grille de chaque jour…',
  missingDays: (days) =>
    `Ces jours n’auraient pas de grille, et les lecteurs verraient une erreur\u00a0: ${days}. Donnez-leur d’autres étoiles ou choisissez une autre taille.`,
  noDays:
    'Aucun jour n’aurait de grille, et les lecteurs verraient une erreur. Choisissez un autre niveau ou une autre taille.',
  weekUnchecked:
    'Impossible de vérifier que chaque jour a sa grille. Regardez chaque jour d’une semaine dans l’aperçu avant d’utiliser ce HTML.',
  onPaper: 'Les mêmes grilles sur papier',
  command: 'Commande pour bash ou zsh',
  copyCommand: 'Copier la commande',
  commandHelp:
    'Il vous faut «\u00a0puzzles\u00a0», le programme pour Node.js du paquet @puzzles/cli. Il écrit la grille et la solution de chaque jour en fichiers SVG. Adaptez les dates à vos besoins.',
  copied: 'Copié.',
  copyByHand: 'Le texte est sélectionné. Il reste à le copier.',

  preview: 'Aperçu',
  noPuzzle: 'Collez un code ou un lien pour voir sa grille ici.',
  noSeries: 'Nommez votre grille quotidienne pour la voir ici.',
  previewDate: 'Jour à afficher',
  offline: 'L’aperçu n’a pas pu être chargé. Êtes-vous hors ligne\u00a0?',
};
