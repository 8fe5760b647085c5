import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('fr');

export const messages: ScanMessages = {
  button: 'Photo',
  title: 'Lire une grille dans une image',
  tip: 'Montrez toute la grille, à plat, droite et bien éclairée. Seul l’imprimé est lu, pas l’écriture manuscrite.',
  take: 'Prendre une photo',
  choose: 'Choisir une image',
  otherWays: 'Vous pouvez aussi déposer une image sur la page ou coller une capture d’écran.',
  privacy: 'L’image ne quitte jamais votre appareil et n’est pas enregistrée.',
  drop: 'Déposez l’image pour lire sa grille',
  working: 'Lecture de l’image…',
  cancel: 'Interrompre',
  retry: 'Réessayer',

  faults: {
    notPicture:
      'Ce fichier n’est pas une image. Choisissez une photo ou une capture d’écran, ou «\u00a0Coller ou ouvrir\u00a0» pour une grille en texte.',
    unreadable: 'Ce fichier n’a pas pu être ouvert. Choisissez-le à nouveau.',
    damaged: 'Cette image est endommagée ou incomplète. Enregistrez-la à nouveau ou prenez-en une autre.',
    tooLarge:
      'Cette image est trop grande\u00a0: la limite est de 50\u00a0mégapixels. Recadrez-la sur la grille ou réduisez-la.',
    document:
      'Les fichiers PDF et SVG ne sont pas lus. Faites une capture d’écran de la grille ou enregistrez-la en PNG ou JPEG.',
    noPuzzle: 'Aucune grille n’a été trouvée dans cette image. S’il y en a une, indiquez ses coins.',
    noPuzzleThere:
      'Aucune grille n’a été trouvée entre ces coins. Placez chacun sur un coin extérieur de la grille et vérifiez le jeu.',
    noScanner:
      'Le scanner n’a pas pu démarrer. Il lui faut une connexion la première fois\u00a0: vérifiez la vôtre et réessayez.',
  },
  undecodable: (format) =>
    `Ce navigateur ne peut pas ouvrir cette image ${format}. Enregistrez-la en JPEG ou PNG, ou faites-en une capture d’écran.`,

  corners: {
    title: 'Ajuster les coins',
    help: 'Faites glisser les quatre cercles sur les coins de la grille voulue.',
    keys: 'Les flèches le déplacent, plus loin avec Maj.',
    names: ['Coin supérieur gauche', 'Coin supérieur droit', 'Coin inférieur droit', 'Coin inférieur gauche'],
    handle: (name, left, top) => `${name}, à ${left}\u00a0% de la gauche et ${top}\u00a0% du haut`,
    game: 'Jeu',
    anyGame: 'Détecter le jeu',
    turn: 'Pivoter',
    read: 'Relire',
  },

  picture: 'Votre image',
  straightened: 'La grille de votre image, redressée',
  remove: 'Retirer l’image',
  doubtful: 'Incertaine\u00a0: comparez cette case à l’image',
  unchecked: (count) =>
    plural(
      count,
      'Une case incertaine de l’image n’a pas été vérifiée.',
      `${count} cases incertaines de l’image n’ont pas été vérifiées.`,
    ),
  review: {
    sure: 'Lue sans aucun doute.',
    done: 'Plus rien à vérifier.',
    compare: 'Comparez la grille à l’image, puis appuyez sur «\u00a0Résoudre\u00a0».',
    check: (name, count) => `${name} est juste\u00a0? ${count} à vérifier.`,
    left: (count) => plural(count, 'Encore une case à vérifier.', `Encore ${count} cases à vérifier.`),
    mend: {
      takuzu: 'Touchez la case pour changer son pion, ou utilisez «\u00a0Signes\u00a0».',
      suguru: 'Choisissez un autre chiffre, ou retracez sa zone.',
    },
    confirm: 'C’est juste',
    next: 'Suivante',
    showWhole: 'Voir l’image',
    closeUp: (name) => `${name} dans l’image, en gros plan`,
  },
};
