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
    help: 'Touchez une autre grille ou faites-y glisser le cadre. Placez les cercles sur ses coins.',
    frame: 'Cadre entier',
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
  leave: 'Quitter la page et perdre l’image et ses doutes\u00a0?',
  improper: {
    more: 'Autres causes possibles',
    size: (size) =>
      `La grille a été lue en ${size}. S’il manque une ligne ou une colonne, photographiez toute la grille.`,
    written: {
      takuzu: 'Effacez les pions que vous avez inscrits\u00a0: seuls les pions imprimés comptent.',
      suguru: 'Effacez les chiffres que vous avez inscrits\u00a0: seuls les chiffres imprimés comptent.',
    },
  },
  review: {
    sure: 'Lue sans aucun doute.',
    done: 'Plus rien à vérifier.',
    compare: 'Comparez la grille à l’image, puis appuyez sur «\u00a0Résoudre\u00a0».',
    cell: (name) => `${name} est juste\u00a0?`,
    left: (count) => plural(count, 'Encore un doute.', `Encore ${count} doutes.`),
    mend: {
      takuzu: 'Sinon, touchez-la pour la changer.',
      suguru: 'Sinon, choisissez ou effacez son chiffre.',
    },
    pair: {
      border: (cell, other) => `Une bordure entre ${cell} et ${other}\u00a0?`,
      noBorder: (cell, other) => `Pas de bordure entre ${cell} et ${other}\u00a0?`,
      same: (cell, other) => `Un = entre ${cell} et ${other}\u00a0?`,
      different: (cell, other) => `Un × entre ${cell} et ${other}\u00a0?`,
      noSign: (cell, other) => `Pas de signe entre ${cell} et ${other}\u00a0?`,
    },
    both: 'Vérifiez aussi les deux cases.',
    border: {
      add: 'Ajouter la bordure',
      remove: 'Retirer la bordure',
      choose: 'Cette bordure ne peut pas changer seule. Que montre l’image\u00a0?',
      join: (cell, other) => `Réunir les zones de ${cell} et ${other}`,
      move: (cell, other) => `Rattacher ${cell} à la zone de ${other}`,
      detach: (cell) => `Faire de ${cell} une zone à part`,
    },
    sign: {
      same: 'Mettre un = ici',
      different: 'Mettre un × ici',
      none: 'Retirer le signe',
    },
    key: (one, other) => `${one} est le X, le 1 ou une couleur de l’image, et ${other} l’autre symbole.`,
    confirm: 'C’est juste',
    next: 'Suivante',
    showWhole: 'Voir l’image',
    showBoard: 'Voir la grille',
    closeUp: (name) => `${name} dans l’image, en gros plan`,
  },
};
