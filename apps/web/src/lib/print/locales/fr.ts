import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Takuzu et Suguru à imprimer\u00a0: recueils PDF gratuits',
  heading: 'Grilles à imprimer',
  description: 'Un PDF de 50 grilles inédites au plus, toutes vérifiées et à solution unique.',
  kind: 'Que créer',
  pack: 'Recueil',
  book: 'Livre',
  bookDescription: 'Un livre de 300 grilles au plus, prêt pour l’impression à la demande.',
  noBookForm: 'Le formulaire du livre n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page.',

  risesTo: 'Progressif jusqu’à',
  noRise: 'Niveau fixe',
  withSigns: 'Takuzu avec signes',
  count: 'Grilles',
  perPage: 'Par page',
  packTitle: 'Titre',
  paper: 'Papier',
  letter: 'Lettre US',
  solutions: 'Solutions à la fin',
  qrCodes: 'Codes QR pour jouer en ligne',
  puzzleNumbers: 'Numéro de référence sur chaque grille',
  smallCells: (millimetres) => `Les cases ne feraient que ${millimetres}\u00a0mm, trop peu pour y écrire.`,
  fewerToPage: (perPage) => `Avec ${perPage} par page, elles sont assez grandes.`,
  smallerSize: 'Choisissez une taille plus petite.',
  unprintable: (character) =>
    `Impossible d’imprimer «\u00a0${character}\u00a0». Les textes acceptent les lettres latines, grecques et cyrilliques, et les symboles courants.`,

  download: 'Télécharger le PDF',
  shuffle: 'Autres grilles',
  cancel: 'Annuler',
  progress: 'Progression',
  stages: { generating: 'Création des grilles…', drawing: 'Mise en page…' },
  outcomes: {
    ready: 'Votre PDF est prêt. Vous le trouverez dans vos téléchargements.',
    exhausted:
      'Cette taille a trop peu de grilles de ce niveau, voire aucune. Choisissez une autre taille, un autre niveau ou moins de grilles.',
    refused: 'Un élément du formulaire est à modifier.',
    cancelled: 'Opération annulée.',
    failed: 'Le PDF n’a pas pu être créé. Vérifiez votre connexion et réessayez.',
  },

  preview: 'Aperçu',
  noPreview: 'L’aperçu n’a pas pu être affiché. Modifiez une option ou rechargez la page pour réessayer.',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  previousPage: 'Page précédente',
  nextPage: 'Page suivante',
};
