import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('fr');

/** The ring, then the disc. */
const PIECES = {
  shapes: { bare: ['anneau', 'disque'], the: ['l’anneau', 'le disque'], many: ['anneaux', 'disques'] },
  digits: { bare: ['0', '1'], the: ['le 0', 'le 1'], many: ['chiffres 0', 'chiffres 1'] },
  letters: { bare: ['O', 'X'], the: ['le O', 'le X'], many: ['O', 'X'] },
};

const line = ({ direction, name }: NamedLine): string =>
  `${direction === 'row' ? 'la ligne' : 'la colonne'} ${name}`;
const numbers = (digits: number[]): string => and(digits.map((digit) => `le ${digit}`));
const sign = ([mark, cells]: NamedSign): string => `le ${mark} entre ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `le ${digit} en ${cell}`));

/** French. */
export const messages: Wording = {
  locale: 'fr',
  titles: {
    mistake: 'Une erreur',
    'lost-note': 'Une note manquante',
    solved: 'Grille résolue',
    stuck: 'Aucune étape en vue',
    'last-cell': 'Dernière case',
    'lone-cell': 'Zone d’une case',
  },
  techniques: {
    takuzu: {
      pair: 'Paire',
      gap: 'Sandwich',
      sign: 'Signe',
      'equal-pair': 'Paire égale',
      count: 'Comptage',
      'last-of-kind': 'Dernier pion',
      'twin-lines': 'Lignes jumelles',
      'two-of-kind': 'Deux derniers pions',
      'line-analysis': 'Analyse de ligne',
      'what-if': 'Hypothèse',
      'deep-what-if': 'Hypothèse poussée',
    },
    suguru: {
      'hidden-single': 'Singleton caché',
      'naked-single': 'Singleton nu',
      pointing: 'Encerclement',
      'naked-pair': 'Paire nue',
      'hidden-pair': 'Paire cachée',
      'naked-triple': 'Triplet nu',
      'hidden-triple': 'Triplet caché',
      'touching-pair': 'Paire voisine',
      'touching-triple': 'Triplet voisin',
      'what-if': 'Hypothèse',
      'deep-what-if': 'Hypothèse poussée',
    },
  },
  messages(symbols) {
    const { bare, the, many } = PIECES[symbols];
    const counted = (count: number, kind: Piece): string =>
      `${count} ${plural(count, bare[kind], many[kind])}`;
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? 'signe ×' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, `un ${bare[opposite(kind)]}`, `des ${many[opposite(kind)]}`);
    return {
      nothingLeft: () => 'Il ne reste plus rien à trouver.',
      solved: () => 'Toutes les cases sont remplies dans le respect des règles.',
      nowhereToLook: () => 'Il n’y a pas d’endroit simple où chercher.',
      stuck: () =>
        'Tout est juste jusqu’ici, mais la suite demande plus que les techniques enseignées par les indices.',
      moreMistakes: (count) =>
        plural(count, 'Une autre case est fausse aussi.', `${count} autres cases sont fausses aussi.`),

      checkLine: (at) => `Quelque chose ne va pas dans ${line(at)}.`,
      lookAlong: (at) => `Observez ${line(at)}.`,
      countAlong: (at) => `Comptez ce qui manque encore à ${line(at)}.`,
      compareLine: (at) => `Comparez ${line(at)} à celles qui sont déjà complètes.`,
      tryInLine: (at) => `Essayez un coup dans ${line(at)} et voyez ce qui en découle.`,
      wrongPiece: (cell, kind) => `${the[kind]} en ${cell} est faux.`,
      wrongPieceUnseen: (cell, kind) =>
        `${the[kind]} en ${cell} n’enfreint encore aucune règle, mais il empêche de terminer la grille.`,
      pair: (pair, kind, ends) =>
        `${and(pair)} contiennent des ${many[kind]}. Un de plus à côté en ferait trois de suite\u00a0: il faut donc ${others(ends, kind)} en ${and(ends)}.`,
      gap: (sides, kind, cell) =>
        `${and(sides)} contiennent des ${many[kind]}. Un de plus au milieu en ferait trois de suite\u00a0: il faut donc un ${bare[opposite(kind)]} en ${cell}.`,
      fullShare: (at, kind, share, rest) =>
        `${line(at)} compte déjà ${counted(share, kind)}, le maximum permis\u00a0: il faut donc ${others(rest, kind)} en ${and(rest)}.`,
      room: (at, kind, room) =>
        `${line(at)} ne peut plus recevoir ${plural(room, 'qu’un', `que ${room}`)} ${plural(room, bare[kind], many[kind])}.`,
      lastGoesIn: (places, kind, stretch) =>
        `Il doit aller en ${or(places)}, sinon trois ${many[opposite(kind)]} se suivraient en ${stretch}.`,
      eachNeedsOne: (stretches, kind) =>
        `Il en faut un dans chacun des segments ${and(stretches)}, sinon trois ${many[opposite(kind)]} se suivraient.`,
      noneLeftFor: (cells, kind) =>
        `Il n’en reste aucun pour ${and(cells)}, où il faut donc ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `Il manque un ${bare[1]} et un ${bare[0]} à ${line(at)}. Avec ${the[1]} en ${ring}, elle serait identique à ${line(twin)}\u00a0: ${the[1]} va donc en ${disc} et ${the[0]} en ${ring}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `Avec un ${bare[kind]} en ${cell}, ${line(at)} finirait forcément identique ${or(twins.map((twin) => `à ${line(twin)}`))}, ce qui est interdit.`,
      noWayToFinish: (cell, kind, at) =>
        `Avec un ${bare[kind]} en ${cell}, ${line(at)} finirait forcément avec trois pions identiques de suite ou trop de pions d’une sorte.`,
      supposePiece: (cell, kind) => `Supposons un ${bare[kind]} en ${cell}.`,
      twoForce: (two, kind, forced) =>
        `Les ${many[kind]} en ${and(two)} imposent ${others(forced, kind)} en ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `${line(at)} compte alors ${counted(share, kind)}, ce qui impose ${others(forced, kind)} en ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `Trois ${many[kind]} se suivent alors en ${stretch}, ce qui est interdit.`,
      tooMany: (at, kind, share) => `${line(at)} dépasse alors son maximum de ${counted(share, kind)}.`,
      sameLines: (lines) => `${and(lines.map(line))} sont alors identiques, ce qui est interdit.`,
      nowOnlyCopies: (at, twins) =>
        `Mais alors ${line(at)} finirait forcément identique ${or(twins.map((twin) => `à ${line(twin)}`))}, ce qui est interdit.`,
      cannotFinish: (at) => `C’est un de trop\u00a0: ${line(at)} ne peut donc pas être complétée.`,
      soPiece: (cell, kind) => `Il faut donc un ${bare[kind]} en ${cell}.`,
      revealPiece: (cell, kind) =>
        `Voici une case de la solution\u00a0: il faut un ${bare[kind]} en ${cell}.`,

      lookAtSigns: (at) => `Regardez les signes de ${line(at)}.`,
      countWithSigns: (at) => `Comptez ce qui manque à ${line(at)}, sans oublier ses signes.`,
      signMeans: (same) => `Un ${same ? '= relie deux pions identiques' : '× relie deux pions différents'}.`,
      acrossSign: (from, kind, same, to) =>
        `Par le ${same ? '=' : cross}, ${the[kind]} en ${from} impose ${same ? `un autre ${bare[kind]}` : `un ${bare[opposite(kind)]}`} en ${to}.`,
      equalPair: (pair, beside, kind, forced) =>
        `Le = fait de ${and(pair)} une paire. Deux ${many[kind]} à côté de celui en ${beside} en feraient trois de suite\u00a0: il faut donc ${others(forced, kind)} en ${and(forced)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'Le', 'Chaque')} ${cross} en ${and(stretches)} prend un ${bare[kind]}, dans un sens comme dans l’autre.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Avec son =, le segment ${stretch} prend toujours deux ${many[kind]}\u00a0: au milieu ou aux deux bouts.`,
      stretchNeedsOne: (stretch, kind) =>
        `Il en faut un dans le segment ${stretch}, sinon trois ${many[opposite(kind)]} se suivraient.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `Le = entre ${and(pair)} prendrait deux ${many[kind]}, soit un de trop\u00a0: il faut donc ${others(forced, kind)} en ${and(forced)}.`,
      mustKeep: (at, signs) => `${line(at)} doit respecter ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `Cela contredit ${sign(broken)}.`,

      checkRegion: (region) => `Quelque chose ne va pas dans la zone de ${region}.`,
      checkNotes: (region) => `Vérifiez les notes de la zone de ${region}.`,
      lookAtRegion: (region) => `Observez la zone de ${region}.`,
      lookForPlace: (region) => `Dans la zone de ${region}, un chiffre n’a plus qu’une place possible.`,
      lookForCell: (region) => `Dans la zone de ${region}, une case n’admet plus qu’un chiffre.`,
      lookAtEdges: (region) =>
        `Cherchez où chaque chiffre peut aller dans la zone de ${region}, et ce que touchent ces cases.`,
      compareInside: (region) => `Comparez les candidats de la zone de ${region}.`,
      compareAround: (region) =>
        `Comparez les candidats des cases voisines dans la zone de ${region} et autour.`,
      tryInRegion: (region) => `Essayez une case à deux candidats dans la zone de ${region}.`,
      tryFurther: (region) =>
        `Essayez un chiffre dans la zone de ${region}, et poursuivez avec toutes les techniques que vous connaissez.`,
      wrongDigit: (cell, digit) => `Le ${digit} en ${cell} est faux.`,
      wrongDigitUnseen: (cell, digit) =>
        `Le ${digit} en ${cell} n’enfreint encore aucune règle, mais il empêche de terminer la grille.`,
      repeated: (cells, digit) =>
        `${and(cells)} sont dans la même zone\u00a0: elles ne peuvent pas contenir toutes deux un ${digit}.`,
      touchingAlike: (cells, digit) =>
        `${and(cells)} se touchent\u00a0: elles ne peuvent pas contenir toutes deux un ${digit}.`,
      lostNote: (cell, digits) =>
        `Il manque ${numbers(digits)} dans les notes en ${cell}, alors qu’aucun chiffre de la grille ne ${plural(digits, 'l’exclut. Remettez-le', 'les exclut. Remettez-les')}.`,
      moreLostNotes: (count) =>
        `Faites de même dans ${plural(count, 'une autre case', `${count} autres cases`)}.`,
      loneCell: (cell) => `${cell} est une zone d’une seule case\u00a0: elle contient donc le 1.`,
      lastCell: (cell, digit) =>
        `${cell} est la dernière case vide de sa zone, et il ne manque que le ${digit}.`,
      needsDigit: (region, digit) => `Il manque encore le ${digit} dans la zone de ${region}.`,
      keptOut: (cells, by) =>
        `Il ne peut pas aller en ${or(cells)}, qui ${plural(cells, 'touche', 'touchent')} ${entries([by])}.`,
      rulesOut: (by, cells) => `${entries([by])} exclut le ${by[0]} en ${and(cells)}.`,
      notedOut: (cells, digits) => `Les notes en ${and(cells)} excluent ${numbers(digits)}.`,
      struckInStep: (step, cells, digits) => `L’étape ${step} a exclu ${numbers(digits)} en ${and(cells)}.`,
      onlyPlace: (cell, digit) => `Il ne reste que ${cell} pour le ${digit}.`,
      cellRange: (cell, size) => `Il faut en ${cell} un chiffre de 1 à ${size}.`,
      regionHas: (digits) => `Sa zone contient déjà ${numbers(digits)}.`,
      cellTouches: (cell, list) => `${cell} touche ${entries(list)}.`,
      onlyDigit: (cell, digit) => `Il ne reste que le ${digit} pour ${cell}.`,
      pointing: (digit, places, touched) =>
        `Il ne peut aller qu’en ${or(places)}. Où qu’il aille, il touche ${and(touched)}, qui ne ${plural(touched, 'peut', 'peuvent')} donc pas contenir de ${digit}.`,
      pointingTogether: (region, digits, places, touched) =>
        `Dans la zone de ${region}, ${numbers(digits)} ne peuvent aller qu’en ${or(places)}. ${and(touched)} ${plural(touched, 'touche', 'touchent')} toutes ces cases et ne ${plural(touched, 'peut', 'peuvent')} donc pas contenir de ${or(digits)}.`,
      nakedSubset: (cells, digits) =>
        `${and(cells)} n’admettent que ${or(digits)}\u00a0: elles se partagent donc ces chiffres dans leur zone.`,
      hiddenSubset: (region, cells, digits) =>
        `Dans la zone de ${region}, les chiffres ${and(digits)} ne peuvent aller qu’en ${and(cells)}, où il ne reste de place pour aucun autre.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} se touchent et n’admettent que ${or(digits)}\u00a0: elles se partagent donc ces chiffres. ${and(seeing)} ${plural(seeing, 'touche', 'touchent')} chacune d’elles ou ${plural(seeing, 'partage', 'partagent')} sa zone.`,
      soNot: (cells, digits) =>
        `${and(cells)} ne ${plural(cells, 'peut', 'peuvent')} donc pas contenir de ${or(digits)}.`,
      supposeDigit: (cell, candidates, digit) =>
        `${cell} vaut ${or(candidates)}. Supposons que ce soit ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `Dans la zone de ${region}, le ${digit} va en ${or(places)}. Supposons qu’il soit en ${cell}.`,
      supposeCandidate: (cell, digit) => `Supposons un ${digit} en ${cell}.`,
      leavesDigit: (causes, cell, digit) =>
        `Avec ${entries(causes)}, il ne reste que le ${digit} pour ${cell}.`,
      leavesPlace: (causes, cell, digit) =>
        `Avec ${entries(causes)}, ${cell} est la seule place pour le ${digit} de sa zone.`,
      leavesNoDigit: (causes, cell) =>
        `Mais avec ${entries(causes)}, il ne reste aucun chiffre pour ${cell}.`,
      leavesNoPlace: (causes, region, digit) =>
        `Mais avec ${entries(causes)}, la zone de ${region} n’a plus de place pour son ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Il ne reste alors que le ${digit} pour ${cell}.`,
      nowOnlyPlace: (cell, digit) => `${cell} est alors la seule place pour le ${digit} de sa zone.`,
      nowPoints: (region, digit, places, touched) =>
        `Le ${digit} de la zone de ${region} ne peut alors aller qu’en ${or(places)}, où il touche ${and(touched)}, qui ne ${plural(touched, 'peut', 'peuvent')} donc pas contenir de ${digit}.`,
      nowNoDigit: (cell) => `Mais alors il ne reste aucun chiffre pour ${cell}.`,
      nowNoPlace: (region, digit) => `Mais alors la zone de ${region} n’a plus de place pour son ${digit}.`,
      soDigit: (cell, digit) => `Il faut donc le ${digit} en ${cell}.`,
      revealDigit: (cell, digit) => `Voici une case de la solution\u00a0: il faut le ${digit} en ${cell}.`,

      verdictUnique: () => 'Solution unique',
      verdictNone: () => 'Aucune solution',
      verdictSeveral: () => 'Plusieurs solutions',
      verdictUnknown: () => 'Impossible de trancher',
      verdictUnfinished: () => 'Il manque des zones',
      foundByLogic: () => 'La logique suffit à la trouver, sans deviner.',
      beyondTechniques: () => 'Les techniques du niveau expert ne suffisent pas à la trouver.',
      gaveUp: () => 'La recherche s’est arrêtée avant d’avoir compté les solutions.',
      reasoningFails: () => 'En raisonnant à partir des cases de départ, on arrive à une impasse.',
      searchFails: () => 'Aucune règle n’est encore enfreinte, mais toutes les suites mènent à une impasse.',
      solutionsDiffer: (cells, more) =>
        `Deux d’entre elles diffèrent en ${and(more ? [...cells, `${more} autres cases`] : cells)}. Une case de départ est peut-être manquante ou fausse, là ou ailleurs.`,
      runTooLong: (stretch, kind) => `Plus de deux ${many[kind]} se suivent en ${stretch}.`,
      lineOverfull: (at, kind, share) => `${line(at)} dépasse son maximum de ${counted(share, kind)}.`,
      linesEqual: (lines) => `${and(lines.map(line))} sont identiques.`,
      lineUnfinishable: (at) =>
        `${line(at)} finirait forcément avec trois pions identiques de suite ou trop de pions d’une sorte.`,
      signBroken: (broken) => `${sign(broken)} n’est pas respecté.`,
      digitsTouch: (cells) => `Les chiffres identiques en ${and(cells)} se touchent.`,
      digitRepeats: (cells) => `${and(cells)} portent le même chiffre dans une même zone.`,
      digitTooHigh: (cell, digit) => `La zone de la case ${cell} est trop petite pour son ${digit}.`,
      regionTooLarge: (cell, size) =>
        `La zone de la case ${cell} compte ${size} cases, alors que le maximum est de 9.`,
      noDigitLeft: (cell) => `Il ne reste aucun chiffre pour ${cell}.`,
      noPlaceLeft: (region, digit) => `La zone de ${region} n’a plus de place pour son ${digit}.`,
      suspectGivens: (cells, more) =>
        `Cherchez une erreur de copie en ${or(more ? [...cells, `${more} autres cases`] : cells)}\u00a0: sans cette case de départ, il y a une solution.`,
      compareGivens: () => 'Comparez les cases de départ avec l’original.',
      compareGivensAndSigns: () => 'Comparez les cases de départ et les signes avec l’original.',
      compareGivensAndBorders: () => 'Comparez les cases de départ et les contours avec l’original.',
      repairsFollow: (count) =>
        plural(
          count,
          'Ce changement lui donne une solution unique. Vérifiez-le sur l’original\u00a0:',
          'Chacun de ces changements suffit à lui donner une solution unique. Vérifiez-les sur l’original\u00a0:',
        ),
      repairPiece: (cell, kind) => `Mettre un ${bare[kind]} en ${cell}.`,
      repairDigit: (cell, digit) => `Remplacer le chiffre en ${cell} par un ${digit}.`,
      repairRemove: (cell) => `Vider ${cell}.`,
      repairMove: (cell, neighbour) => `Rattacher ${cell} à la zone de la case ${neighbour}.`,
      repairJoin: (cell, neighbours) =>
        `Réunir les zones des cases ${and(neighbours)} et y rattacher ${cell}.`,
      repairSeparate: (cell) => `Faire de la case ${cell} une zone à part.`,
      repairSign: ([mark, cells]) => `Remplacer le signe entre ${and(cells)} par un ${mark}.`,
      repairRemoveSign: (removed) => `Retirer ${sign(removed)}.`,
      repairExtraDisc: () =>
        `Exiger un ${bare[1]} de plus que l’autre sorte dans chaque ligne, comme certains éditeurs.`,
      repairEitherExtra: () => 'Admettre que le pion en plus d’une ligne soit de l’une ou l’autre sorte.',
      repairAllowEqual: () => 'Admettre les lignes et colonnes identiques, comme certains éditeurs.',
      repairForbidEqual: () => 'Interdire les lignes et colonnes identiques, comme la plupart des éditeurs.',
    };
  },
};
