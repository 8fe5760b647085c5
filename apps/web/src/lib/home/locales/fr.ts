import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Takuzu et Suguru',
  heading: 'Deux jeux de pure logique',
  description: 'Une seule solution, rien à deviner, et des indices qui expliquent.',
  more: 'Et aussi',
  pages: {
    learn: 'Les règles en deux minutes, puis des exercices pour chaque technique.',
    solver: 'Photographiez ou saisissez une grille pour la faire vérifier et expliquer.',
    print: 'Composez un cahier en PDF, avec les solutions.',
  },

  games: {
    takuzu: {
      title: 'Takuzu (Binairo)\u00a0: jouez en ligne, avec des indices qui font progresser',
      description:
        'Jouez au Takuzu, aussi appelé Binairo, de 6×6 à 20×20, sur cinq niveaux. Chaque grille est inédite, n’a qu’une solution et se résout sans deviner.',
      tagline:
        'Autant de disques que d’anneaux, et jamais trois à la suite. Aussi avec les signes =\u00a0et\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic)\u00a0: jouez en ligne, avec des indices qui font progresser',
      description:
        'Jouez au Suguru, aussi appelé Tectonic, de 5×5 à 15×15, sur cinq niveaux. Chaque grille est inédite, n’a qu’une solution et se résout sans deviner.',
      tagline: 'Numérotez chaque zone sans que deux chiffres identiques se touchent.',
    },
  },
};
