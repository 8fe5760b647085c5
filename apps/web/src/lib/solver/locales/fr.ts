import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('fr');

export const messages: SolverMessages = {
  title: 'Solveur de Takuzu et de Suguru, sur photo et pas à pas',
  description:
    'Photographiez, saisissez ou collez n’importe quel Takuzu (Binairo) ou Suguru (Tectonic). Voyez si sa solution est unique, son niveau et la raison de chaque étape.',
  heading: 'Solveur',
  lead: 'Vous séchez\u00a0? Photographiez ou saisissez la grille, et chaque étape est expliquée.',

  game: 'Jeu',
  columns: 'Colonnes',
  rows: 'Lignes',
  distinctLines: 'Lignes toutes différentes',
  options: 'Plus d’options',
  extraDisc: {
    shapes: 'Un disque de plus que d’anneaux par ligne',
    digits: 'Un 1 de plus que de 0 par ligne',
    letters: 'Un X de plus que de O par ligne',
  },
  pen: 'Tracer une\u00a0zone',
  penDown:
    'Tracé d’une zone. Ajoutez des cases avec les flèches ou en les touchant, puis terminez par Entrée.',
  clear: 'Vider',
  signs: {
    tool: 'Signes',
    pointer:
      'Touchez entre deux cases\u00a0: une fois pour =, deux fois pour ×. Désactivez «\u00a0Signes\u00a0» pour poser des pions.',
    pans: 'Faites glisser la grille si elle dépasse.',
    keys: 'Quand «\u00a0Signes\u00a0» est activé, tapez = ou x, puis la flèche vers le côté voulu de la case. Maj et une flèche alternent entre =, × et aucun signe. Échap le désactive.',
    repeatedLines: 'Avec des signes, les lignes identiques sont permises',
    whichSide: (sign) => `Appuyez maintenant sur la flèche vers le côté où va le ${sign}.`,
    place: (first, second, sign) => `Entre ${first} et ${second}\u00a0: ${sign}`,
    none: 'aucun signe',
    same: 'signe égal, identiques',
    different: 'croix, différentes',
  },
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

  givens: {
    tool: 'Générateur',
    make: 'Nouveaux chiffres',
    level: 'Niveau',
    symmetry: 'Symétrie des cases de départ',
    symmetries: { none: 'Sans symétrie', rotate: 'Demi-tour', mirror: 'En miroir' },
    help: 'Tracez toutes les zones, choisissez un niveau, puis «\u00a0Nouveaux chiffres\u00a0». Ils remplacent ceux de la grille, que «\u00a0Annuler\u00a0» rétablit.',
    made: (level) =>
      `Votre grille est prête. Niveau\u00a0: ${level}. «\u00a0Nouveaux chiffres\u00a0» en donne d’autres. «\u00a0Résoudre\u00a0» permet de voir les étapes, d’y jouer ou de l’enregistrer.`,
    offer: 'Ces zones n’ont pas encore de cases de départ.',
    unfillable: (names) =>
      `Les zones marquées (${names}) ne peuvent pas toutes être remplies\u00a0: des chiffres identiques se toucheraient. Retracez l’une d’elles.`,
    tooLarge: (most) => `Divisez d’abord la partie marquée. Une zone compte au plus ${most} cases.`,
    size: (min, max) => `Vous pouvez créer des grilles de ${min} à ${max} lignes et colonnes.`,
    undecided:
      'La recherche n’a pas pu établir si ces zones peuvent être remplies. Essayez une grille plus petite ou des zones plus grandes.',
    noPuzzle:
      'Ces zones peuvent être remplies, mais aucune grille de ce niveau n’a été trouvée. Réessayez, ou changez de niveau ou de symétrie.',
    noOther: 'Aucune autre grille de ce niveau n’a été trouvée pour ces zones.',
  },

  paste: {
    open: 'Coller ou ouvrir',
    title: 'Coller ou ouvrir une grille',
    label: 'Une grille, un lien ou un code',
    help: 'Que peut-on coller\u00a0?',
    formats:
      'Une grille en texte ou issue d’un tableur, un lien ou un code de ce site, une adresse puzz.link, un identifiant Unruly ou Seismic, ou du JSON.',
    quoted: (text) => `«\u00a0${text}\u00a0»`,
    signs:
      'Notez les signes sous la grille\u00a0: A1=B1 pour deux cases identiques, B2xB3 pour deux différentes. A1 est en haut à gauche.',
    read: 'Lire la grille',
    file: 'Ouvrir un fichier',
    line: (line) => `Ligne ${line}`,
    which: 'Ce texte peut se lire de plusieurs façons. Laquelle est votre grille\u00a0?',
    reading: (number) => `Choisir la lecture ${number}`,
    failed: 'La grille n’a pas pu être lue pour l’instant. Veuillez réessayer.',
    faults: {
      notText: () => 'Ce n’est ni du texte ni une image. Enregistrez un tableau au format CSV.',
      tooLong: () => 'Le texte d’une grille ne peut pas dépasser 1\u00a0Mo.',
      tooManyRows: () => 'C’est trop grand pour une grille\u00a0: un côté a au plus 50 cases.',
      noGrid: () => 'Ce texte ne contient ni grille, ni code, ni lien.',
      unknownForm: () =>
        'Ce n’est pas une grille sous une forme connue. Sont lus\u00a0: un Takuzu en 1, 0 et «\u00a0.\u00a0»\u00a0; un Suguru aux bordures dessinées, ou en cases de départ et noms de zones\u00a0; du JSON\u00a0; nos codes et liens\u00a0; les identifiants Unruly, Seismic et puzz.link.',
      secondPuzzle: () => 'Une deuxième grille commence ici. N’en collez qu’une.',
      eitherGame: () => 'Cette grille peut se lire comme un Takuzu et comme un Suguru.',
      otherGame: () => 'C’est une grille de l’autre jeu.',
      formNotRead: (name) => `Les grilles en ${name} ne sont pas lues. Écrivez la grille en texte.`,
      otherPuzzle: (name) => `C’est un jeu du type ${name}, qui n’est pas lu sous cette forme.`,
      notTectonic: () => 'Sans T après la taille, un identifiant Seismic désigne un autre jeu que le Suguru.',
      variant: () => 'Cette grille est une variante dont les règles ne sont pas lues.',
      holes: () => 'Cette grille a des trous, ce qui n’est pas possible ici.',
      unknownGiven: () =>
        'Cette grille a une case de départ de valeur inconnue, ce qui n’est pas possible ici.',
      randomSeed: (program) =>
        `Ce n’est qu’une graine aléatoire, que seul ${program} sait lire. Copiez plutôt l’identifiant qui contient «\u00a0:\u00a0».`,
      dailyLink: () => 'Ce lien mène à une grille du jour qui n’existe pas encore.',
      damagedId: (program) => `Ce texte de ${program} est tronqué ou mal saisi.`,
      damagedLink: () => 'Ce lien est tronqué ou mal saisi.',
      jsonSyntax: () => 'Il manque un crochet, un guillemet ou une virgule dans ce JSON.',
      jsonShape: () =>
        'Ce JSON n’est pas une grille sous une forme connue. Il faut une liste de lignes, ou un objet avec «\u00a0game\u00a0», «\u00a0width\u00a0», «\u00a0height\u00a0», «\u00a0givens\u00a0» et, pour un Suguru, «\u00a0regions\u00a0».',
      jsonValue: () =>
        'Une valeur manque dans ce JSON, ou les valeurs ne concordent pas. Vérifiez «\u00a0game\u00a0», «\u00a0width\u00a0», «\u00a0height\u00a0», «\u00a0givens\u00a0» et, pour un Suguru, «\u00a0regions\u00a0».',
      sides: (width, height) => `Cette grille mesure ${width}×${height}, mais un côté a de 2 à 50 cases.`,
      rowLength: (cells, width) =>
        `Cette ligne a ${cells} ${cells < 2 ? 'case' : 'cases'}, mais la grille en a ${width} de large.`,
      wrongSize: (stated, width, height) =>
        `La taille indiquée est ${stated}, mais la grille mesure ${width} de large et ${height} de haut.`,
      sizeHeadings: () =>
        'Indiquez «\u00a0width\u00a0» et «\u00a0height\u00a0», chacun avec son nombre, ou aucun des deux.',
      padding: () =>
        'Les champs vides du bord peuvent être des cases ou une marge. Mettez «\u00a0.\u00a0» dans les cases vides, ou la taille au-dessus de la grille.',
      underline: () =>
        'Cette ligne peut être un simple trait ou une ligne de cases vides. Retirez-la, ou indiquez la taille au-dessus de la grille.',
      wordsInRow: () =>
        'Cette ligne contient des mots parmi ses cases. Mettez-les sur une ligne à part, au-dessus ou au-dessous de la grille.',
      labelsOrCells: () =>
        'La première ligne ou colonne peut contenir des cases ou des repères. Mettez la taille, par exemple «\u00a06 6\u00a0», seule au-dessus de la grille.',
      notSquare: (cells) =>
        `Une grille sur une ligne doit avoir un nombre carré de cases, comme 36, et non ${cells}.`,
      secondGrid: () =>
        'Les lignes reprennent ici après un intervalle. Supprimez-le si c’est une seule grille, ou n’en collez qu’une.',
      oneGridOrSeveral: () =>
        'Il peut s’agir d’une grille ou de plusieurs. N’en collez qu’une, ou mettez sa taille au-dessus.',
      spacesAsCells: () =>
        'Un espace ne peut pas représenter une case vide. Mettez «\u00a0.\u00a0» dans chacune.',
      notTakuzuCell: (symbol) =>
        `${symbol} n’est pas une case de Takuzu. Utilisez 1 et 0, ou X et O, et «\u00a0.\u00a0» pour une case vide.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} n’a pas sa place dans cette grille, qui note ce type de pion ${usual}.`,
      tooCommon: (symbol) =>
        `${symbol} occupe trop de cases pour être un pion. S’il signifie vide, remplacez-le par «\u00a0.\u00a0».`,
      zeroOrOther: (other) =>
        `Soit ${other} est une case vide et 0 un anneau, soit l’inverse. Mettez «\u00a0.\u00a0» dans les cases vides.`,
      crossOrEmpty: () =>
        'X peut être un disque ou une case vide. Écrivez 1 pour les disques et «\u00a0.\u00a0» pour les cases vides.',
      straySign: () =>
        'Un signe de cette ligne ne se trouve pas entre deux cases. Placez-le entre deux cases voisines ou, entre deux lignes, juste sous une case.',
      crossOrSign: () =>
        'Ici, un x peut être un signe ou une case. Alignez les colonnes, ou écrivez 1, 0 et «\u00a0.\u00a0» dans les cases.',
      signEntry: () =>
        'Cette ligne semble donner des signes, mais elle est illisible. Écrivez chacun sous la forme A1=B1 ou A1xA2. Si c’est une note, faites-la précéder de #.',
      signFiller: () =>
        'Cette ligne de la grille est incomplète. Si elle porte les signes entre deux lignes, remplacez ses points par des tirets.',
      signNumbering: () =>
        'Les lignes et les colonnes de cette liste peuvent être comptées à partir de 0 ou de 1. Nommez plutôt les cases, comme dans A1=B1.',
      signsAlone: () => 'Il manque la grille de ces signes. Placez-la juste au-dessus.',
      signOffBoard: (cell, width, height) =>
        `Un signe mentionne ${cell}, mais la grille mesure ${width} de large et ${height} de haut.`,
      signApart: (cell, other) =>
        `${cell} et ${other} n’ont aucun côté commun, donc aucun signe ne peut se trouver entre elles.`,
      signsDiffer: (cell, other) => `Il y a à la fois = et × entre ${cell} et ${other}. N’en gardez qu’un.`,
      jsonSign: (key) =>
        `Dans ce JSON, ${key} est mal formé. Un signe s’écrit {"cells":[0,1],"same":true}, avec deux cases de la grille, comptées à partir de 0.`,
      extraDiscSides: (width, height) =>
        `Seul un carré de côté impair peut avoir un 1 de plus que de 0 dans chaque ligne et chaque colonne, et cette grille mesure ${width}×${height}.`,
      needsRegions: () =>
        'Un Suguru a aussi besoin de ses zones. Sous les cases de départ, laissez une ligne vide et ajoutez un bloc de même forme avec la zone de chaque case, comme «\u00a0A A B B\u00a0».',
      needsGivens: () =>
        'On dirait les zones d’un Suguru. Après une ligne vide, ajoutez ses cases de départ en un bloc de même forme.',
      eitherBlock: () =>
        'Chacun des deux blocs peut être celui des zones. Écrivez le mot «\u00a0regions\u00a0» au-dessus du bon.',
      takuzuBlocks: () =>
        'Ces blocs ressemblent à deux Takuzu. Si c’est un Suguru, écrivez le mot «\u00a0regions\u00a0» au-dessus de ses zones.',
      thirdBlock: () =>
        'Un troisième bloc commence ici. Un Suguru en a deux\u00a0: les cases de départ et les zones.',
      blockHeights: (givens, regions) =>
        `Les cases de départ et les zones n’ont pas le même nombre de lignes\u00a0: ${givens} et ${regions}.`,
      noLabel: (cell) => `Il manque le nom de la zone de ${cell}.`,
      notLabel: (symbol) => `Un nom de zone est fait de lettres ou de chiffres, pas de ${symbol}.`,
      notGiven: (symbol) =>
        `${symbol} n’est pas un chiffre de Suguru. Utilisez 1 à 9, et «\u00a0.\u00a0» pour une case vide.`,
      digitTooHigh: (cell, digit, size) =>
        `${cell} contient ${digit}, mais sa zone ne va que jusqu’à ${size}.`,
      regionTooLarge: (cell, size) => `La zone de ${cell} a ${size} cases\u00a0; le maximum est 9.`,
      drawing: () =>
        'Le dessin est incorrect ici. Toutes les lignes doivent avoir la même longueur, avec «\u00a0+\u00a0» aux coins et «\u00a0|\u00a0» ou «\u00a0-\u00a0» pour les bordures.',
      looseBorder: (cell, other) =>
        `La bordure entre ${cell} et ${other} ne ferme aucune zone. En manque-t-il une autre\u00a0?`,
    },
  },

  solve: 'Résoudre',
  cancel: 'Interrompre',
  working: 'Calcul en cours…',
  failures: {
    blank: 'Saisissez d’abord une grille, ou prenez-la en photo.',
    cancelled: 'Calcul interrompu.',
    failed: 'Le solveur n’a pas pu démarrer. Vérifiez votre connexion et réessayez.',
    damagedLink: 'Ce lien est tronqué ou mal saisi\u00a0: sa grille n’a pas pu être ouverte.',
  },

  oneSolution: 'Solution unique',
  lineMissing: (size) => `La grille fait ${size}. Manque-t-il une ligne ou une colonne\u00a0?`,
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
    'Cette grille demande plus que les techniques de ce site. Là où elles ne trouvent rien, une étape reprend une case de la solution.',
  position: {
    title: 'Votre position',
    right: 'Aucune erreur jusqu’ici.',
    wrong: (count) => plural(count, 'Une case est fausse.', `${count} cases sont fausses.`),
    lostNotes: (count) =>
      plural(
        count,
        'Le bon chiffre manque dans les notes d’une case.',
        `Le bon chiffre manque dans les notes de ${count} cases.`,
      ),
    corrected: 'Les étapes corrigent d’abord ce qui est marqué.',
    fromGivens: 'Partir des cases de départ',
    damaged:
      'La position de ce lien est tronquée ou mal saisie\u00a0: la grille repart de ses cases de départ.',
  },
  finished: 'Toutes les cases sont remplies, sans rien deviner.',
  searched:
    'Toutes les cases sont remplies. Là où les techniques n’ont rien donné, la case a été trouvée en essayant toutes les possibilités.',
  play: 'Jouer cette grille',
  playFromHere: 'Jouer à partir d’ici',
  downloadPdf: 'Télécharger le PDF',
  savedPicture: 'L’image montre la grille à cette étape.',
  saveAs: (format) => `Image ${format}`,
};
