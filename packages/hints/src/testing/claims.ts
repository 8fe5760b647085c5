import { cellName } from '@puzzles/grid';

/*
 * A reader who knows only the rules. It goes through a clue's statements in order, as a player would,
 * and says which of them the board does not bear out.
 */

const same = (a, b) => String([...a].sort()) === String([...b].sort());
const within = (some, all) => some.every((item) => all.includes(item));

function takuzuClaims({ width, height, signs = [], extraDisc }, grid, at) {
  const lineOf = ({ direction, name }) =>
    [...grid.keys()].filter(
      (cell) => cellName(cell, width).replace(direction === 'row' ? /\D+/ : /\d+/, '') === name,
    );
  const stretchOf = (span) => {
    const [from, to] = span.split('–').map(at);
    return [...grid.keys()].filter(
      (cell) => cell >= from && cell <= to && (to - from < width || (cell - from) % width === 0),
    );
  };
  const count = (cells, kind) => cells.filter((cell) => grid[cell] === kind).length;
  const shareOf = (line, kind) =>
    (extraDisc && kind === 0 ? Math.floor : Math.ceil)((line.direction === 'row' ? width : height) / 2);
  const signOf = (cells) => signs.find((sign) => same(sign.cells, cells));
  const isSign = ([mark, names]) => signOf(names.map(at))?.same === (mark === '=');
  const areEmpty = (cells) => cells.every((cell) => grid[cell] === null);
  // A sentence about every way to finish a line may lean only on the signs that were just named.
  let kept = [];
  const inRow = (names) => {
    const [a, b, c] = names.map(at).sort((x, y) => x - y);
    return b - a === c - b && (b - a === width || (b - a === 1 && a % width < width - 2));
  };
  const force = (names, kind) =>
    names.every((name) => grid[at(name)] === null && (grid[at(name)] = 1 - kind) >= 0);
  const twoForce = (two, kind, forced) =>
    count(two.map(at), kind) === 2 && forced.every((name) => inRow([...two, name])) && force(forced, kind);
  const shareForces = (line, kind, share, forced) =>
    share === shareOf(line, kind) &&
    count(lineOf(line), kind) === share &&
    within(forced.map(at), lineOf(line)) &&
    force(forced, kind);
  const picture = (line) =>
    lineOf(line)
      .map((cell) => grid[cell] ?? '.')
      .join('');
  const ways = (line, name, kind) =>
    lineOf(line)
      .map((cell) => (cell === at(name) ? [kind] : grid[cell] === null ? [0, 1] : [grid[cell]]))
      .reduce(
        (starts, next) =>
          starts.flatMap((start) => next.map((value) => start + value)).filter((way) => !/000|111/.test(way)),
        [''],
      )
      .filter((way) =>
        ['0', '1'].every((value) => way.split(value).length - 1 <= shareOf(line, Number(value))),
      )
      .filter((way) =>
        kept.every(
          (sign) =>
            (new Set(sign.cells.map((cell) => way[lineOf(line).indexOf(cell)])).size === 1) === sign.same,
        ),
      );
  const onlyCopies = (name, kind, line, twins) =>
    ways(line, name, kind).length > 0 && within(ways(line, name, kind), twins.map(picture));
  let left, needed, claimed, supposed, ruledOut;
  const ruleOut = (name, kind) => {
    [ruledOut, kept] = [`${name} ${kind}`, []];
    return true;
  };
  const fail = () => !supposed || ruleOut(...supposed);
  // No empty cell may be counted twice.
  const claim = (cells, pieces) => {
    const empty = cells.filter((cell) => grid[cell] === null);
    needed += pieces;
    return !empty.some((cell) => claimed.includes(cell)) && claimed.push(...empty) >= 0;
  };
  const stretchNeedsOne = (span, kind) =>
    stretchOf(span).length === 3 && count(stretchOf(span), kind) === 0 && claim(stretchOf(span), 1);
  return {
    pair: twoForce,
    gap: (sides, kind, name) => twoForce(sides, kind, [name]),
    twoForce,
    fullShare: shareForces,
    shareForces,
    room(line, kind, room) {
      [left, needed, claimed, kept] = [room, 0, [], []];
      return room === shareOf(line, kind) - count(lineOf(line), kind);
    },
    signMeans: () => signs.length > 0,
    acrossSign: (from, kind, alike, to) =>
      grid[at(from)] === kind &&
      isSign([alike ? '=' : '×', [from, to]]) &&
      force([to], alike ? 1 - kind : kind),
    equalPair: (pair, beside, kind, forced) =>
      isSign(['=', pair]) &&
      grid[at(beside)] === kind &&
      inRow([...pair, beside]) &&
      within(forced, pair) &&
      force(forced, kind),
    crossesHoldOne: (spans) =>
      spans
        .map(stretchOf)
        .every((cells) => signOf(cells)?.same === false && areEmpty(cells) && claim(cells, 1)),
    equalsHoldsTwo(span) {
      const cells = stretchOf(span);
      return cells.length === 4 && signOf(cells.slice(1, 3))?.same && areEmpty(cells) && claim(cells, 2);
    },
    stretchNeedsOne,
    equalsTakesTwo: (pair, kind, forced) =>
      isSign(['=', pair]) &&
      areEmpty(pair.map(at)) &&
      claim(pair.map(at), 2) &&
      needed === left + 1 &&
      within(forced, pair) &&
      force(forced, kind),
    mustKeep: (line, named) =>
      (kept = named.map(([, names]) => signOf(names.map(at)))) &&
      named.every((sign) => isSign(sign) && within(sign[1].map(at), lineOf(line))),
    breaksSign([mark, names]) {
      const [one, other] = names.map((name) => grid[at(name)]);
      return isSign([mark, names]) && one !== null && other === (mark === '=' ? 1 - one : one) && fail();
    },
    lastGoesIn(places, kind, span) {
      const cells = stretchOf(span);
      const saves = (last) =>
        !/xxx/.test(cells.map((cell) => (cell === last || grid[cell] === kind ? '-' : 'x')).join(''));
      claimed = places.map(at);
      return (
        (needed = 1) === left &&
        !saves(-1) &&
        same(
          cells.filter((cell) => grid[cell] === null && saves(cell)),
          claimed,
        ) &&
        (places.length > 1 || force(places, 1 - kind))
      );
    },
    eachNeedsOne: (spans, kind) => spans.length > 1 && spans.every((span) => stretchNeedsOne(span, kind)),
    noneLeftFor: (names, kind) =>
      needed === left && names.every((name) => !claimed.includes(at(name))) && force(names, kind),
    swapOrCopy: (line, twin, disc, ring) =>
      [0, 1].every((kind) => count(lineOf(line), kind) === shareOf(line, kind) - 1) &&
      grid[at(disc)] === null &&
      onlyCopies(ring, 1, line, [twin]) &&
      force([disc], 0) &&
      force([ring], 1),
    onlyCopies: (name, kind, line, twins) => onlyCopies(name, kind, line, twins) && ruleOut(name, kind),
    noWayToFinish: (name, kind, line) => ways(line, name, kind).length === 0 && ruleOut(name, kind),
    nowOnlyCopies: (line, twins) => onlyCopies(null, 0, line, twins) && fail(),
    lineUnfinishable: (line) => ways(line, null, 0).length === 0 && fail(),
    cannotFinish: () => needed === left + 1 && fail(),
    soPiece: (name, kind) => ruledOut === `${name} ${1 - kind}` && (grid[at(name)] = kind) >= 0,
    supposePiece: (name, kind) => force([name], 1 - kind) && (supposed = [name, kind]).length > 0,
    threeTogether: (span, kind) =>
      stretchOf(span).length >= 3 && stretchOf(span).every((cell) => grid[cell] === kind) && fail(),
    tooMany: (line, kind, share) =>
      share === shareOf(line, kind) && count(lineOf(line), kind) > share && fail(),
    sameLines: ([one, other]) =>
      one.name !== other.name && picture(one) === picture(other) && !picture(one).includes('.') && fail(),
  };
}

function suguruClaims({ width, regions }, grid, at, notes, earlier) {
  const cells = [...grid.keys()];
  const regionOf = (name) => cells.filter((cell) => regions[cell] === regions[at(name)]);
  const touch = (a, b) =>
    a !== b &&
    Math.abs((a % width) - (b % width)) <= 1 &&
    Math.abs(Math.floor(a / width) - Math.floor(b / width)) <= 1;
  const see = (a, b) => touch(a, b) || (a !== b && regions[a] === regions[b]);
  const noted = (cell, digit) => !notes?.[cell].length || notes[cell].includes(digit);
  const start = [...grid];
  // `entries` are the supposed digits that a sentence names; it may lean on no other.
  const open = (cell, entries = []) => {
    const board = [...start];
    for (const [digit, name] of entries) board[at(name)] = digit;
    const digits = regionOf(cellName(cell, width)).map((_, index) => index + 1);
    return board[cell] !== null
      ? []
      : digits.filter(
          (digit) => noted(cell, digit) && !cells.some((other) => board[other] === digit && see(cell, other)),
        );
  };
  const placesOf = (name, digit, entries) =>
    regionOf(name).filter((cell) => open(cell, entries).includes(digit));
  const stand = (entries) => entries.every(([digit, name]) => grid[at(name)] === digit);
  // What a supposition has entered and struck so far.
  const [entered, gone] = [[], []];
  const enter = (name, digit) => entered.push([digit, name]) && (grid[at(name)] = digit) > 0;
  const strikeNow = (names, digits) =>
    gone.push(...names.flatMap((name) => digits.map((digit) => `${at(name)} ${digit}`))) > 0;
  const openNow = (cell) => open(cell, entered).filter((digit) => !gone.includes(`${cell} ${digit}`));
  const placesNow = (name, digit) => regionOf(name).filter((cell) => openNow(cell).includes(digit));
  const lacks = (region, digit) => regionOf(region).every((cell) => grid[cell] !== digit);
  const allTouch = (some, others) => some.every((a) => others.every((b) => touch(at(a), at(b))));
  const fail = () => {
    lost = (name, digit) => same(entered[0], [digit, name]);
    return (failed = true);
  };
  const closed = (names, digits) =>
    names.length === digits.length && names.every((name) => within(openNow(at(name)), digits));
  let wanted, places, options, lost, failed, otherwise;
  const strike = (names, digits) => {
    places = places?.filter((cell) => !names.map(at).includes(cell));
    options = options?.filter((digit) => !digits.includes(digit));
    return true;
  };
  return {
    loneCell: (name) => regionOf(name).length === 1,
    lastCell: (name, digit) =>
      regionOf(name).every((cell) =>
        cell === at(name) ? grid[cell] === null : ![null, digit].includes(grid[cell]),
      ),
    needsDigit(region, digit) {
      [wanted, places] = [digit, regionOf(region).filter((cell) => grid[cell] === null)];
      return regionOf(region).every((cell) => grid[cell] !== digit);
    },
    keptOut: (names, by) =>
      by[0] === wanted &&
      stand([by]) &&
      names.every((name) => touch(at(name), at(by[1]))) &&
      strike(names, []),
    notedOut: (names, digits) =>
      names.every((name) => digits.every((digit) => !noted(at(name), digit))) && strike(names, digits),
    struckInStep: (number, names, digits) =>
      names.every((name) =>
        digits.every((digit) =>
          earlier[number - 1].eliminate.some(({ cell, value }) => cell === at(name) && value === digit),
        ),
      ) && strike(names, digits),
    lostNote: (name, digits) =>
      digits.every((digit) => !cells.some((other) => start[other] === digit && see(at(name), other))),
    moreLostNotes: (count) => count > 0,
    onlyPlace: (name, digit) => digit === wanted && same(places, [at(name)]),
    cellRange(name, size) {
      [wanted, options] = [name, regionOf(name).map((_, index) => index + 1)];
      return options.length === size;
    },
    regionHas: (digits) =>
      within(
        digits,
        regionOf(wanted).map((cell) => grid[cell]),
      ) && strike([], digits),
    cellTouches: (name, entries) =>
      stand(entries) && entries.every(([digit, other]) => touch(at(name), at(other)) && strike([], [digit])),
    onlyDigit: (_, digit) => same(options, [digit]),
    pointing: (digit, names, touched) =>
      digit === wanted &&
      same(places, names.map(at)) &&
      touched.every((name) => places.every((cell) => touch(cell, at(name)))),
    rulesOut: ([digit, by], names) => stand([[digit, by]]) && names.every((name) => see(at(name), at(by))),
    pointingTogether: (region, digits, names, touched) =>
      digits.every((digit) => lacks(region, digit) && within(placesOf(region, digit), names.map(at))) &&
      allTouch(names, touched),
    nakedSubset(names, digits) {
      lost = (name, digit) =>
        digits.includes(digit) && !names.includes(name) && regionOf(names[0]).includes(at(name));
      return closed(names, digits) && within(names.map(at), regionOf(names[0]));
    },
    hiddenSubset(region, names, digits) {
      lost = (name, digit) => names.includes(name) && !digits.includes(digit);
      return (
        names.length === digits.length &&
        same(new Set(digits.flatMap((digit) => placesNow(region, digit))), names.map(at))
      );
    },
    touchingSubset(names, digits, seeing) {
      lost = (name, digit) => seeing.includes(name) && digits.includes(digit);
      return (
        closed(names, digits) &&
        names.every(
          (a) => names.every((b) => a === b || touch(at(a), at(b))) && seeing.every((b) => see(at(a), at(b))),
        )
      );
    },
    soNot: (names, digits) =>
      names.every((name) => digits.every((digit) => lost(name, digit))) && strikeNow(names, digits),
    supposeDigit: (name, digits, digit) =>
      digits.length === 2 &&
      same(open(at(name)), digits) &&
      enter(name, digit) &&
      !!(otherwise = [name, digits.find((other) => other !== digit)]),
    supposePlace: (region, digit, names, name) =>
      names.length === 2 &&
      same(placesOf(region, digit), names.map(at)) &&
      enter(name, digit) &&
      !!(otherwise = [names.find((other) => other !== name), digit]),
    supposeCandidate: (name, digit) => open(at(name)).includes(digit) && enter(name, digit),
    nowOnlyDigit: (name, digit) => same(openNow(at(name)), [digit]) && enter(name, digit),
    nowOnlyPlace: (name, digit) => same(placesNow(name, digit), [at(name)]) && enter(name, digit),
    nowPoints: (region, digit, names, touched) =>
      same(placesNow(region, digit), names.map(at)) &&
      allTouch(names, touched) &&
      strikeNow(touched, [digit]),
    nowNoDigit: (name) => grid[at(name)] === null && openNow(at(name)).length === 0 && fail(),
    nowNoPlace: (region, digit) => lacks(region, digit) && placesNow(region, digit).length === 0 && fail(),
    soDigit: (name, digit) => failed && same(otherwise, [name, digit]),
    leavesDigit: (causes, name, digit) =>
      stand(causes) && same(open(at(name), causes), [digit]) && enter(name, digit),
    leavesPlace: (causes, name, digit) =>
      stand(causes) && same(placesOf(name, digit, causes), [at(name)]) && enter(name, digit),
    leavesNoDigit: (causes, name) =>
      stand(causes) && grid[at(name)] === null && open(at(name), causes).length === 0 && fail(),
    leavesNoPlace: (causes, region, digit) =>
      stand(causes) && lacks(region, digit) && placesOf(region, digit, causes).length === 0 && fail(),
  };
}

/** The statements of a step's clue that are not true of the position. It may cite the `earlier` clues. */
export function falseStatements(puzzle, position, clue, earlier = []) {
  const names = position.grid.map((_, cell) => cellName(cell, puzzle.width));
  const at = (name) => names.indexOf(name);
  const claimsOf = { takuzu: takuzuClaims, suguru: suguruClaims }[puzzle.game];
  const claims = claimsOf(puzzle, [...position.grid], at, position.notes, earlier);
  const { reasons } = clue.script;
  const untrue = reasons.filter(([name, ...facts]) => !claims[name](...facts));
  const [last, name, value] = reasons.at(-1);
  const concludes = clue.place.some((entry) => entry.cell === at(name) && entry.value === value);
  return ['soPiece', 'soDigit'].includes(last) && !concludes ? [...untrue, reasons.at(-1)] : untrue;
}
