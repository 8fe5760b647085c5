import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Une grille et sa solution' : `${count} grilles et leurs solutions`),
  contents: 'Sommaire',
  howToPlay: 'Comment jouer',
  promise:
    'Chaque grille de ce livre a une seule solution et se résout par le seul raisonnement. Vous n’aurez jamais à deviner.',
  stars:
    'Les étoiles indiquent l’effort que demande une grille\u00a0: de une pour les plus douces à sept pour les plus ardues.',
  example: 'Un exemple pas à pas',
  exampleKey:
    'Les colonnes portent des lettres et les lignes des numéros\u00a0: B3 est la deuxième case de la troisième ligne. Le gris montre où regarder, les coins les cases sur lesquelles l’étape s’appuie, et un carré ce qu’elle remplit.',
  step: (number) => `Étape ${number}`,
  start: 'La grille',
  finish: 'Continuez ainsi jusqu’à remplir toutes les cases.',
  chapter: (number) => `Chapitre ${number}`,
  puzzle: (number) => `Grille ${number}`,
  puzzles: (first, last) => `Grilles ${first}–${last}`,
  solutionOn: (page) => `Solution page\u00a0${page}`,
  typefaces: 'Composé en Literata et en Inter.',
};
