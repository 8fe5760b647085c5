import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('fr');

export const messages: SolverMessages = {
  title: 'Solveur de Takuzu et de Suguru, pas à pas',
  description:
    'Saisissez, dessinez ou collez n’importe quel Takuzu (Binairo) ou Suguru (Tectonic). Voyez si sa solution est unique, son niveau et la raison de chaque étape.',
  heading: 'Solveur',
  lead: 'Vous séchez\u00a0? Recopiez la grille ici et voyez la raison de chaque étape.',

  game: 'Jeu',
  columns: 'Colonnes',
  rows: 'Lignes',
  distinctLines: 'Lignes toutes différentes',
  pen: 'Tracer une zone',
  penDown:
    'Tracé d’une zone. Ajoutez des cases avec les flèches ou en les touchant, puis terminez par Entrée.',
  clear: 'Vider',
  help: {
    takuzu: {
      pointer:
        'Touchez une case une ou deux fois pour y poser un pion. Ne remplissez que les cases de départ.',
      keys: 'Ou tapez les lignes à la suite\u00a0: 1 et 0 ou X et O, avec Espace pour une case vide.',
    },
    suguru: {
      pointer:
        'Glissez sur les cases de chaque zone, ou appuyez sur «\u00a0Tracer une zone\u00a0» et touchez-les. Pour corriger une zone, retracez-la. Touchez ensuite une case et choisissez son chiffre.',
      keys: 'Au clavier\u00a0: Entrée commence une zone, les flèches ajoutent des cases et Entrée la termine. Tapez les chiffres à la suite, avec Espace pour une case vide.',
    },
  },

  paste: {
    open: 'Coller ou ouvrir',
    title: 'Coller ou ouvrir une grille',
    label:
      'Une grille en texte ou issue d’un tableur, un lien ou un code de ce site, une adresse puzz.link, un identifiant Unruly ou Seismic, ou du JSON',
    read: 'Lire la grille',
    file: 'Ouvrir un fichier',
    lookAt: (line) => `Regardez la ligne ${line}.`,
    howToClarify:
      'Mettez un point dans chaque case vide, la taille (par exemple «\u00a06 6\u00a0») sur une ligne au-dessus de la grille, et le mot «\u00a0regions\u00a0» au-dessus des zones, s’il y en a.',
    which: 'Ce texte peut se lire de plusieurs façons. Laquelle est votre grille\u00a0?',
    reading: (number) => `Choisir la lecture ${number}`,
    notText:
      'Ce n’est pas un fichier texte. Enregistrez un tableau au format CSV\u00a0; pour une photo ou un PDF, recopiez la grille.',
    failed: 'La grille n’a pas pu être lue pour l’instant. Veuillez réessayer.',
  },

  solve: 'Résoudre',
  cancel: 'Interrompre',
  working: 'Calcul en cours…',
  failures: {
    cancelled: 'Calcul interrompu.',
    failed: 'Le solveur n’a pas pu démarrer. Vérifiez votre connexion et réessayez.',
    damagedLink: 'Ce lien est tronqué ou mal saisi\u00a0: sa grille n’a pas pu être ouverte.',
  },

  oneSolution: 'Solution unique',
  deducedShown: 'La grille montre aussi ce qui découle des cases de départ.',
  repaired: 'Changement appliqué\u00a0:',
  showOther: 'Voir l’autre solution',

  edit: 'Modifier',
  steps: 'Étapes',
  start: 'Début',
  back: 'Précédente',
  next: 'Suivante',
  solution: 'Solution',
  stepOf: (step, steps) => `Étape ${step} sur ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'La grille est déjà remplie.'
      : `La logique suffit, en ${steps} ${plural(steps, 'étape', 'étapes')}. Avancez pas à pas, et arrêtez-vous dès que vous pouvez continuer sans aide.`,
  beyond:
    'Cette grille demande plus que les techniques de ce site. Suivez-les aussi loin qu’elles mènent, ou passez directement à la solution.',
  stuck: {
    title: 'Au-delà de nos techniques',
    text: 'Aucune de nos techniques ne permet d’avancer ici. Continuez pour voir tout de même la solution.',
  },
  finished: 'Toutes les cases sont remplies, sans rien deviner.',
  searched: 'Le reste a été trouvé en essayant toutes les possibilités. Aucune autre ne convient.',
  play: 'Jouer cette grille',
  saveAs: (format) => `Image ${format}`,
};
