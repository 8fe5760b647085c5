import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('fr');

export const messages: Messages = {
  games: { takuzu: 'Takuzu', suguru: 'Suguru' },
  variants: {
    signs: 'avec signes',
    'extra-disc': 'avec un disque en plus',
    'signs-extra-disc': 'avec signes et un disque en plus',
  },
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', expert: 'Expert', master: 'Maître' },
  stars: (count) => `Difficulté\u00a0: ${count} ${plural(count, 'étoile', 'étoiles')} sur 7`,
  rules: {
    takuzu: [
      'Jamais trois pions identiques côte à côte.',
      'Chaque sorte occupe la moitié de chaque ligne et de chaque colonne.',
      'Deux lignes ou deux colonnes ne sont jamais identiques.',
    ],
    signs: 'Deux cases reliées par = sont identiques, deux cases reliées par × sont différentes.',
    oddLines: 'Si le nombre de cases est impair, l’une des sortes a un pion de plus.',
    linesMayRepeat: 'Les lignes et les colonnes peuvent se répéter.',
    extraDisc: (symbols) =>
      `Chaque ligne et chaque colonne compte un ${{ shapes: 'disque de plus que d’anneaux', digits: '1 de plus que de 0', letters: 'X de plus que de O' }[symbols]}.`,
    suguru: [
      'Une zone de 3 cases contient les chiffres de 1 à 3, une zone de 5 cases ceux de 1 à 5, et ainsi de suite.',
      'Deux chiffres identiques ne se touchent jamais, même en diagonale.',
    ],
  },
  rulesTitle: 'Règles',

  cell: {
    board: (game, width, height) => `${game}, ${width} sur ${height}`,
    empty: 'vide',
    disc: 'disque',
    ring: 'anneau',
    given: 'case de départ',
    notes: (digits) => `${plural(digits, 'note', 'notes')} ${and(digits)}`,
    region: (name, size) => `zone de ${name}, à ${size} ${plural(size, 'case', 'cases')}`,
    sign: (same, other) => `signe\u00a0: ${same ? 'identique à' : 'différente de'} ${other}`,
    faults: {
      triple: 'erreur\u00a0: trois pions identiques',
      count: 'erreur\u00a0: trop de pions d’une sorte dans cette ligne',
      'twin-lines': 'erreur\u00a0: deux lignes identiques',
      sign: 'erreur\u00a0: signe non respecté',
      wrong: 'erreur\u00a0: chiffre faux',
      clash: 'erreur\u00a0: même chiffre dans une case voisine ou dans la même zone',
      'lost-note': 'erreur\u00a0: le bon chiffre manque dans les notes',
    },
    rowCounter: (row, room) => `Dans la ligne ${row}, il reste à placer ${room}`,
    columnCounter: (column, room) => `Dans la colonne ${column}, il reste à placer ${room}`,
  },

  size: 'Taille',
  level: 'Niveau',
  day: 'Jour',
  daySolved: 'résolue',
  classics: 'Grilles classiques',
  newPuzzle: 'Autre grille',
  ownGame: 'Ma partie',
  sharedPuzzle: 'Grille partagée',
  sharedPosition: 'Position partagée',
  earlierGame: 'Partie précédente',
  puzzleNumber: (number) => `N°\u00a0${number}`,
  time: 'Temps',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  keypad: 'Pavé numérique',
  erase: 'Effacer',
  close: 'Fermer',
  tryAgain: 'Réessayer',
  cellSize: 'Taille des cases',
  leaveFocus: 'Quitter',
  copyText: 'Copiez ce texte',
  helpRequest: (game) => `Je bloque sur ce ${game}. Quelle est l’étape suivante\u00a0?`,

  tools: {
    undo: 'Annuler',
    redo: 'Rétablir',
    notes: 'Notes',
    counters: 'Compteurs',
    hint: 'Indice',
    autoNotes: 'Notes auto',
    check: 'Vérifier',
    focus: 'Plein écran',
    share: 'Partager',
    print: 'Imprimer',
    restart: 'Tout effacer',
    more: 'Plus',
    checkpoint: 'Poser un repère',
    backToCheckpoint: 'Revenir au repère',
    lastCorrect: 'Revenir avant l’erreur',
    takeBack: 'Reprendre la grille précédente',
    switchAttempt: 'Passer à l’autre essai',
    askForHelp: 'Demander de l’aide',
    solver: 'Ouvrir dans le solveur',
    replay: 'Revoir',
  },

  settings: {
    title: 'Réglages',
    showErrors: 'Signaler les erreurs',
    errorMarks: { wrong: 'Chiffres faux', rules: 'Règles enfreintes', none: 'Sur demande' },
    digitFirst: 'Chiffre d’abord',
    hideClock: 'Masquer le chrono',
    largerRegions: 'Zones plus grandes',
    signs: 'Signes (= et ×)',
    skipNudge: 'Les indices vont droit à l’explication',
    symbols: 'Symboles',
    symbolSets: { shapes: 'Disques et anneaux', digits: '1 et 0', letters: 'X et O' },
  },

  hint: {
    title: 'Indice',
    explain: 'Voir pourquoi',
    alwaysExplain: 'Toujours sauter cette étape',
    apply: 'Appliquer',
    back: 'Retour',
    readOn: 'Lire la suite',
    howItWorks: 'Comment ça marche',
  },

  notices: {
    replaced: 'Voici une nouvelle grille.',
    takeBack: 'Annuler',
    restarted: 'La grille est effacée.',
    fromPosition: 'Ces coups viennent du lien. La partie ne compte pas.',
    otherAttempt: 'Vous avez un autre essai sur cette grille.',
    switchAttempt: 'Changer',
    checkpointSet: 'Repère posé.',
    wentBack: (moves) =>
      `Vous avez reculé de ${moves} ${plural(moves, 'coup', 'coups')}, juste avant la première erreur.`,
    noMistakes: 'Aucune erreur pour l’instant.',
    mistakes: (count) => plural(count, 'Un chiffre est faux.', `${count} chiffres sont faux.`),
    lostNotes: (count) =>
      plural(
        count,
        'Le bon chiffre manque aux notes d’une case.',
        `Le bon chiffre manque aux notes de ${count} cases.`,
      ),
    brokenRules: 'Les cases marquées enfreignent une règle.',
    noBrokenRules: 'Aucune règle n’est enfreinte pour l’instant.',
    fullButWrong: 'La grille est pleine, mais pas encore juste.',
    linkCopied: 'Lien copié.',
    resultCopied: 'Résultat copié.',
    printing: 'Création du PDF…',
    failed: 'Cela n’a pas fonctionné. Veuillez réessayer.',
    newDay: 'Un nouveau jour a commencé.',
    earlierDay: 'Cette grille est celle d’un jour passé.',
    preview: 'Aperçu\u00a0: rien n’est enregistré ni compté.',
    todaysPuzzle: 'Grille du jour',
    unfinishedDaily: 'La grille d’hier n’est pas terminée.',
  },

  troubles: {
    'cannot-save':
      'Le stockage de ce navigateur est plein ou bloqué. Vous pouvez jouer, mais rien ne sera enregistré.',
    damaged:
      'Des données enregistrées étaient endommagées et ont été mises de côté. Le reste est tel que vous l’avez laissé.',
    newer:
      'Des données enregistrées proviennent d’une version plus récente et ont été mises de côté, intactes.',
  },

  badSetup: 'Cette grille est mal configurée.',
  unavailable:
    'Aucune grille de cette taille et de ce niveau n’a été trouvée. Changez de taille ou de niveau.',
  unavailableDay: 'Il n’y a pas de grille pour ce jour.',
  errors: {
    BAD_OPTION: 'Cette grille n’existe pas.',
    BAD_PUZZLE: 'Cette grille n’est pas valide.',
    BAD_CODE: 'Le lien ou le code de cette grille est tronqué ou mal saisi. Demandez-le à nouveau.',
    NEWER_VERSION: 'Cette grille provient d’une version plus récente. Rechargez la page et réessayez.',
    BAD_TEXT: 'Ce texte n’est pas une grille.',
    BAD_PICTURE: 'Cette image n’est pas une grille.',
    AMBIGUOUS_TEXT: 'Ce texte peut se lire de deux façons.',
    TOO_LARGE: 'Cette grille est trop grande.',
    NOT_UNIQUE: 'Cette grille n’a pas exactement une solution\u00a0: elle n’est donc pas jouable.',
    GAVE_UP: 'Cette grille n’a pas pu être résolue.',
    unknown: 'La grille n’a pas pu être chargée.',
  },

  win: {
    title: (time) => `Résolue en ${time}`,
    record: 'Votre meilleur temps',
    streak: (days) => `Série\u00a0: ${days} ${plural(days, 'jour', 'jours')}`,
    hints: (count) => (count === 0 ? 'Sans indice' : `${count} ${plural(count, 'indice', 'indices')}`),
    mistakes: (count) =>
      count === 0
        ? 'Aucune erreur signalée'
        : `${count} ${plural(count, 'erreur signalée', 'erreurs signalées')}`,
    difficulty: 'Difficulté',
    share: 'Partager le résultat',
    techniques: 'Cette grille demandait',
    practise: 'À travailler',
    next: 'Grille suivante',
  },
};
