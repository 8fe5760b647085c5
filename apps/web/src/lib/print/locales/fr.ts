import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Takuzu et Suguru à imprimer\u00a0: recueils PDF gratuits',
  heading: 'Grilles à imprimer',
  description: 'Un PDF de 50 grilles inédites au plus, toutes vérifiées et à solution unique.',

  game: 'Jeu',
  stars: (stars) => (stars === 1 ? '1 étoile' : `${stars} étoiles`),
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
  unprintable: (character, codePoint) =>
    `Impossible d’imprimer «\u00a0${character}\u00a0» (${codePoint}). Le titre accepte les lettres latines, grecques et cyrilliques, et les symboles courants.`,

  download: 'Télécharger le PDF',
  shuffle: 'Autres grilles',
  cancel: 'Annuler',
  progress: 'Progression',
  stages: { generating: 'Création des grilles…', drawing: 'Mise en page…' },
  outcomes: {
    ready: 'Votre PDF est prêt. Vous le trouverez dans vos téléchargements.',
    cancelled: 'Opération annulée.',
    failed: 'Le PDF n’a pas pu être créé. Vérifiez votre connexion et réessayez.',
  },

  preview: 'Aperçu',
  noPreview: 'L’aperçu n’a pas pu être affiché. Modifiez une option ou rechargez la page pour réessayer.',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  previousPage: 'Page précédente',
  nextPage: 'Page suivante',
};
