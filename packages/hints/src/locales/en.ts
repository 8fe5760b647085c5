import { grammarOf } from '@puzzles/grid/internal';
import {
  opposite,
  type NamedEntry,
  type NamedLine,
  type NamedSign,
  type Piece,
  type Wording,
} from '../wording';

const { and, or, plural } = grammarOf('en-GB');

/** The ring, then the disc. */
const PIECES = {
  shapes: { bare: ['ring', 'disc'], a: ['a ring', 'a disc'], many: ['rings', 'discs'] },
  digits: { bare: ['0', '1'], a: ['a 0', 'a 1'], many: ['zeros', 'ones'] },
  letters: { bare: ['O', 'X'], a: ['an O', 'an X'], many: ['O’s', 'X’s'] },
};

const line = ({ direction, name }: NamedLine): string => `${direction} ${name}`;
const sign = ([mark, cells]: NamedSign): string => `the ${mark} between ${and(cells)}`;
const entries = (list: NamedEntry[]): string => and(list.map(([digit, cell]) => `the ${digit} in ${cell}`));
const leave = (causes: NamedEntry[]): string => `${entries(causes)} ${plural(causes, 'leaves', 'leave')}`;

/** English. */
export const messages: Wording = {
  locale: 'en',
  titles: {
    mistake: 'A mistake',
    'lost-note': 'A missing note',
    solved: 'Solved',
    stuck: 'No step found',
    'last-cell': 'Last cell',
    'lone-cell': 'One-cell region',
  },
  techniques: {
    takuzu: {
      pair: 'Pair',
      gap: 'Gap',
      sign: 'Sign',
      'equal-pair': 'Equal pair',
      count: 'Counting',
      'last-of-kind': 'Last of a kind',
      'twin-lines': 'Twin lines',
      'two-of-kind': 'Last two of a kind',
      'line-analysis': 'Line analysis',
      'what-if': 'What if',
      'deep-what-if': 'Deep what if',
    },
    suguru: {
      'hidden-single': 'Hidden single',
      'naked-single': 'Naked single',
      pointing: 'Pointing',
      'naked-pair': 'Naked pair',
      'hidden-pair': 'Hidden pair',
      'naked-triple': 'Naked triple',
      'hidden-triple': 'Hidden triple',
      'touching-pair': 'Touching pair',
      'touching-triple': 'Touching triple',
      'what-if': 'What if',
      'deep-what-if': 'Deep what if',
    },
  },
  messages(symbols) {
    const { bare, a, many } = PIECES[symbols];
    // Beside the letter X, a bare × would read as a piece.
    const cross = symbols === 'letters' ? '× sign' : '×';
    const others = (cells: string[], kind: Piece): string =>
      plural(cells, a[opposite(kind)], many[opposite(kind)]);
    const counted = (count: number, kind: Piece): string =>
      `${count} ${plural(count, bare[kind], many[kind])}`;
    return {
      nothingLeft: () => 'There is nothing left to find.',
      solved: () => 'Every cell is filled and every rule is kept.',
      nowhereToLook: () => 'There is no simple place to look.',
      stuck: () =>
        'Everything so far is right, but the next step needs more than the techniques that hints teach.',
      moreMistakes: (count) =>
        plural(count, 'One other cell is wrong too.', `${count} other cells are wrong too.`),

      checkLine: (at) => `Something is wrong in ${line(at)}.`,
      lookAlong: (at) => `Look along ${line(at)}.`,
      countAlong: (at) => `Count what ${line(at)} still needs.`,
      compareLine: (at) => `Compare ${line(at)} with the finished ${at.direction}s.`,
      tryInLine: (at) => `Try out a move in ${line(at)} and see what follows.`,
      wrongPiece: (cell, kind) => `The ${bare[kind]} in ${cell} is wrong.`,
      wrongPieceUnseen: (cell, kind) =>
        `The ${bare[kind]} in ${cell} breaks no rule yet, but the puzzle cannot be finished with it.`,
      pair: (pair, kind, ends) =>
        `${and(pair)} are ${many[kind]}. A third beside them would make three together, so ${and(ends)} must be ${others(ends, kind)}.`,
      gap: (sides, kind, cell) =>
        `${and(sides)} are ${many[kind]}. A third between them would make three together, so ${cell} must be ${a[opposite(kind)]}.`,
      fullShare: (at, kind, share, rest) =>
        `${line(at)} already has ${counted(share, kind)}, the most it may hold, so ${and(rest)} must be ${others(rest, kind)}.`,
      room: (at, kind, room) =>
        `${line(at)} has room for only ${plural(room, `one more ${bare[kind]}`, `${room} more ${many[kind]}`)}.`,
      lastGoesIn: (places, kind, stretch) =>
        `It must go in ${or(places)}, or three ${many[opposite(kind)]} would stand together in ${stretch}.`,
      eachNeedsOne: (stretches, kind) =>
        `${and(stretches)} each need one, or three ${many[opposite(kind)]} would stand together.`,
      noneLeftFor: (cells, kind) =>
        `That leaves none for ${and(cells)}, which must be ${others(cells, kind)}.`,
      swapOrCopy: (at, twin, disc, ring) =>
        `${line(at)} still needs ${a[1]} and ${a[0]}. With the ${bare[1]} in ${ring} it would be a copy of ${line(twin)}, so ${disc} must be the ${bare[1]} and ${ring} the ${bare[0]}.`,
      onlyCopies: (cell, kind, at, twins) =>
        `With ${a[kind]} in ${cell}, ${line(at)} could only be finished as a copy of ${or(twins.map(line))}, which is not allowed.`,
      noWayToFinish: (cell, kind, at) =>
        `With ${a[kind]} in ${cell}, every way to finish ${line(at)} has three alike together or too many of one kind.`,
      supposePiece: (cell, kind) => `Suppose ${cell} is ${a[kind]}.`,
      twoForce: (two, kind, forced) =>
        `The ${many[kind]} in ${and(two)} force ${others(forced, kind)} in ${and(forced)}.`,
      shareForces: (at, kind, share, forced) =>
        `${line(at)} now has its ${counted(share, kind)}, forcing ${others(forced, kind)} in ${and(forced)}.`,
      threeTogether: (stretch, kind) =>
        `That puts three ${many[kind]} together in ${stretch}, which is not allowed.`,
      tooMany: (at, kind, share) =>
        `That gives ${line(at)} too many ${many[kind]}: it may hold only ${share}.`,
      sameLines: (lines) => `That makes ${and(lines.map(line))} the same, which is not allowed.`,
      nowOnlyCopies: (at, twins) =>
        `But then ${line(at)} could only be finished as a copy of ${or(twins.map(line))}, which is not allowed.`,
      cannotFinish: (at) => `That is one too many, so ${line(at)} cannot be finished.`,
      soPiece: (cell, kind) => `So ${cell} must be ${a[kind]}.`,
      revealPiece: (cell, kind) => `Here is one cell from the solution: ${cell} is ${a[kind]}.`,

      lookAtSigns: (at) => `Look at the signs in ${line(at)}.`,
      countWithSigns: (at) => `Count what ${line(at)} still needs, and mind its signs.`,
      signMeans: (same) => (same ? 'An = joins two of the same kind.' : 'A × joins one of each kind.'),
      acrossSign: (from, kind, same, to) =>
        `Across the ${same ? '=' : cross} from the ${bare[kind]} in ${from}, ${to} must be ${same ? `${a[kind]} too` : a[opposite(kind)]}.`,
      equalPair: (pair, beside, kind, forced) =>
        `The = makes ${and(pair)} a pair. If they were ${many[kind]}, they would make three together with ${beside}, so ${and(forced)} must be ${others(forced, kind)}.`,
      crossesHoldOne: (stretches, kind) =>
        `${plural(stretches, 'The', 'Each')} ${cross} in ${and(stretches)} holds one ${bare[kind]} whichever way it goes.`,
      equalsHoldsTwo: (stretch, kind) =>
        `Because of its =, ${stretch} holds two ${many[kind]} either way: its two middle cells, or its two ends.`,
      stretchNeedsOne: (stretch, kind) =>
        `${stretch} needs one, or three ${many[opposite(kind)]} would stand together.`,
      equalsTakesTwo: (pair, kind, forced) =>
        `The = between ${and(pair)} would take two ${many[kind]}, which is one too many, so ${and(forced)} must be ${others(forced, kind)}.`,
      mustKeep: (at, signs) => `${line(at)} must obey ${and(signs.map(sign))}.`,
      breaksSign: (broken) => `That breaks ${sign(broken)}.`,

      checkRegion: (region) => `Something is wrong in the region of ${region}.`,
      checkNotes: (region) => `Check the notes in the region of ${region}.`,
      lookAtRegion: (region) => `Look at the region of ${region}.`,
      lookForPlace: (region) => `In the region of ${region}, one digit has only one place left.`,
      lookForCell: (region) => `In the region of ${region}, one cell has only one digit left.`,
      lookAtEdges: (region) =>
        `See where each digit can go in the region of ${region}, and what those cells touch.`,
      compareInside: (region) => `Compare the candidates in the region of ${region}.`,
      compareAround: (region) =>
        `Compare the candidates of touching cells in and around the region of ${region}.`,
      tryInRegion: (region) => `Try out a cell with two candidates in the region of ${region}.`,
      tryFurther: (region) =>
        `Try out a digit in the region of ${region}, and follow it with every technique you know.`,
      wrongDigit: (cell, digit) => `The ${digit} in ${cell} is wrong.`,
      wrongDigitUnseen: (cell, digit) =>
        `The ${digit} in ${cell} breaks no rule yet, but the puzzle cannot be finished with it.`,
      repeated: (cells, digit) => `${and(cells)} share a region, so they cannot both be ${digit}.`,
      touchingAlike: (cells, digit) => `${and(cells)} touch, so they cannot both be ${digit}.`,
      lostNote: (cell, digits) =>
        `The notes in ${cell} leave out ${and(digits)}, which no digit on the board rules out. Put ${plural(digits, 'it', 'them')} back.`,
      moreLostNotes: (count) => `Do the same in ${plural(count, 'one other cell', `${count} other cells`)}.`,
      loneCell: (cell) => `${cell} is a region of one cell, so it must be 1.`,
      lastCell: (cell, digit) =>
        `${cell} is the last empty cell of its region, and only ${digit} is missing.`,
      needsDigit: (region, digit) => `The region of ${region} still needs its ${digit}.`,
      keptOut: (cells, by) =>
        `It cannot go in ${or(cells)}, which ${plural(cells, 'touches', 'touch')} ${entries([by])}.`,
      rulesOut: (by, cells) => `${entries([by])} rules out ${by[0]} in ${and(cells)}.`,
      notedOut: (cells, digits) => `The notes in ${and(cells)} rule out ${and(digits)}.`,
      struckInStep: (step, cells, digits) => `Step ${step} ruled out ${and(digits)} in ${and(cells)}.`,
      onlyPlace: (cell, digit) => `That leaves only ${cell} for the ${digit}.`,
      cellRange: (cell, size) => `${cell} needs a digit from 1 to ${size}.`,
      regionHas: (digits) => `Its region already has ${and(digits)}.`,
      cellTouches: (cell, list) => `${cell} touches ${entries(list)}.`,
      onlyDigit: (cell, digit) => `That leaves only ${digit} for ${cell}.`,
      pointing: (digit, places, touched) =>
        `It can only go in ${or(places)}. Wherever it goes, it touches ${and(touched)}, which therefore cannot be ${digit}.`,
      pointingTogether: (region, digits, places, touched) =>
        `The region of ${region} can only have its ${and(digits)} in ${or(places)}. ${and(touched)} ${plural(touched, 'touches', 'touch')} all those cells, and so cannot be ${or(digits)}.`,
      nakedSubset: (cells, digits) =>
        `${and(cells)} can only be ${or(digits)}, so between them they use up those digits in their region.`,
      hiddenSubset: (region, cells, digits) =>
        `In the region of ${region}, the digits ${and(digits)} fit only in ${and(cells)}, leaving no room there for any other.`,
      touchingSubset: (cells, digits, seeing) =>
        `${and(cells)} touch each other and can only be ${or(digits)}, so between them they use up those digits. Each of them touches or shares a region with ${and(seeing)}.`,
      soNot: (cells, digits) => `So ${and(cells)} cannot be ${or(digits)}.`,
      supposeDigit: (cell, candidates, digit) => `${cell} is ${or(candidates)}. Suppose it is ${digit}.`,
      supposePlace: (region, digit, places, cell) =>
        `The region of ${region} has its ${digit} in ${or(places)}. Suppose it is in ${cell}.`,
      supposeCandidate: (cell, digit) => `Suppose ${cell} is ${digit}.`,
      leavesDigit: (causes, cell, digit) => `${leave(causes)} only ${digit} for ${cell}.`,
      leavesPlace: (causes, cell, digit) =>
        `${leave(causes)} ${cell} as the only place for its region’s ${digit}.`,
      leavesNoDigit: (causes, cell) => `But then ${leave(causes)} no digit for ${cell}.`,
      leavesNoPlace: (causes, region, digit) =>
        `But then ${leave(causes)} the region of ${region} no place for its ${digit}.`,
      nowOnlyDigit: (cell, digit) => `Now only ${digit} is left for ${cell}.`,
      nowOnlyPlace: (cell, digit) => `Now ${cell} is the only place for its region’s ${digit}.`,
      nowPoints: (region, digit, places, touched) =>
        `Now the region of ${region} can only have its ${digit} in ${or(places)}, where it touches ${and(touched)}. So ${and(touched)} cannot be ${digit}.`,
      nowNoDigit: (cell) => `But then no digit is left for ${cell}.`,
      nowNoPlace: (region, digit) => `But then the region of ${region} has no place for its ${digit}.`,
      soDigit: (cell, digit) => `So ${cell} must be ${digit}.`,
      revealDigit: (cell, digit) => `Here is one cell from the solution: ${cell} is ${digit}.`,

      verdictUnique: () => 'One solution',
      verdictNone: () => 'No solution',
      verdictSeveral: () => 'Several solutions',
      verdictUnknown: () => 'Too hard to tell',
      verdictUnfinished: () => 'Some regions are missing',
      foundByLogic: () => 'Logic alone finds it, with no guessing.',
      beyondTechniques: () => 'Finding it takes more than the techniques of an expert puzzle.',
      gaveUp: () => 'The search stopped before it could count the solutions.',
      reasoningFails: () => 'Reasoning from the givens leads to a dead end.',
      searchFails: () => 'No rule is broken yet, but every way to go on comes to a dead end.',
      solutionsDiffer: (cells, more) =>
        `Two of them differ in ${and(more ? [...cells, `${more} other cells`] : cells)}. A given may be missing or wrong, there or elsewhere.`,
      runTooLong: (stretch, kind) => `More than two ${many[kind]} stand together in ${stretch}.`,
      lineOverfull: (at, kind, share) => `${line(at)} has too many ${many[kind]}: it may hold only ${share}.`,
      linesEqual: (lines) => `${and(lines.map(line))} are the same.`,
      lineUnfinishable: (at) =>
        `Every way to finish ${line(at)} has three alike together or too many of one kind.`,
      signBroken: (broken) => `${sign(broken)} is broken.`,
      digitsTouch: (cells) => `The equal digits in ${and(cells)} touch.`,
      digitRepeats: (cells) => `${and(cells)} have the same digit in one region.`,
      digitTooHigh: (cell, digit) => `The region of ${cell} is too small for its ${digit}.`,
      regionTooLarge: (cell, size) =>
        `The region of ${cell} has ${size} cells, but a region may have at most 9.`,
      noDigitLeft: (cell) => `No digit is left for ${cell}.`,
      noPlaceLeft: (region, digit) => `The region of ${region} has no place for its ${digit}.`,
      suspectGivens: (cells, more) =>
        `Look for a slip in ${or(more ? [...cells, `${more} other cells`] : cells)}: without that given there is a solution.`,
      compareGivens: () => 'Compare the givens with the original.',
      compareGivensAndSigns: () => 'Compare the givens and the signs with the original.',
      compareGivensAndBorders: () => 'Compare the givens and the borders with the original.',
      repairsFollow: (count) =>
        plural(
          count,
          'This change gives it exactly one solution. Check it against the original:',
          'Any one of these changes gives it exactly one solution. Check them against the original:',
        ),
      repairPiece: (cell, kind) => `Make ${cell} ${a[kind]}.`,
      repairDigit: (cell, digit) => `Change ${cell} to ${digit}.`,
      repairRemove: (cell) => `Clear ${cell}.`,
      repairMove: (cell, neighbour) => `Move ${cell} into the region of ${neighbour}.`,
      repairJoin: (cell, neighbours) =>
        `Join the regions of ${and(neighbours)} into one, and add ${cell} to it.`,
      repairSeparate: (cell) => `Make ${cell} a region of its own.`,
      repairSign: ([mark, cells]) => `Change the sign between ${and(cells)} to ${mark}.`,
      repairRemoveSign: (removed) => `Remove ${sign(removed)}.`,
      repairExtraDisc: () =>
        `Require one more ${bare[1]} than ${many[0]} in every line, as some publishers do.`,
      repairEitherExtra: () => 'Let either kind have the one piece more in a line.',
      repairAllowEqual: () => 'Allow equal rows and columns, as some publishers do.',
      repairForbidEqual: () => 'Forbid equal rows and columns, as most publishers do.',
    };
  },
};
