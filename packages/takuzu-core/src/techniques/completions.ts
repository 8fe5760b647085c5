import { EMPTY, type Board } from '../board';
import type { Piece } from '../puzzle';
import { shareOf } from '../rules';

const RING = 1;
const DISC = 2;

/** All bits if `bits`, which is not negative, has any. A branch here would be mispredicted half the time. */
function allIfAny(bits: number): number {
  return (0 - bits) >> 31;
}

/**
 * Finds what all ways to finish a line agree on, without listing the ways. Its tables hold sets of
 * disc counts as bit masks: bit n says that the cells so far can hold n discs.
 */
export class Completions {
  /** The full lines that the ways must differ from; the first `twinCount` are in use. */
  readonly twins: Uint8Array;
  twinCount = 0;
  private readonly board: Board;
  private length = 0;
  private readonly values: Uint8Array;
  /** For each place, the kinds that some way puts there. */
  private readonly seen: Uint8Array;
  /** For each place, the counts up to it if it holds a first ring, a second, a first disc, a second. */
  private readonly reach: Int32Array;

  constructor(board: Board) {
    const longest = Math.max(board.width, board.height);
    this.board = board;
    this.twins = new Uint8Array(longest);
    this.values = new Uint8Array(longest);
    this.seen = new Uint8Array(longest);
    this.reach = new Int32Array(4 * longest);
  }

  /** Turns to a line, and to the full lines that it could copy if those are to be avoided. */
  select(line: number, avoidTwins: boolean): void {
    const { board, values } = this;
    const length = (this.length = board.lengthOf(line));
    this.twinCount = 0;
    const first = board.cellAt(line, 0);
    const stride = board.cellAt(line, 1) - first;
    for (let at = 0; at < length; at++) values[at] = board.cells[first + at * stride];
    if (!avoidTwins) return;
    for (let twin = board.findTwin(line); twin >= 0; twin = board.findTwin(line, twin + 1)) {
      this.twins[this.twinCount++] = twin;
    }
  }

  /** Goes through the ways to finish the selected line, and says whether there is any. */
  survey(): boolean {
    for (let at = 0; at < this.length; at++) this.seen[at] = 0;
    this.addWaysPastTwins(0);
    return this.seen[0] !== 0;
  }

  /** After a survey, the first empty place from `from` on that every way fills alike, or -1. */
  nextForced(from: number): number {
    const { values, seen, length } = this;
    for (let at = from; at < length; at++) if (values[at] === EMPTY && seen[at] !== (RING | DISC)) return at;
    return -1;
  }

  /** The piece that every way puts in such a place. */
  pieceAt(at: number): Piece {
    return this.seen[at] === DISC ? 1 : 0;
  }

  /** Tries both kinds in one empty cell after another, until the line differs from every twin. */
  private addWaysPastTwins(from: number): void {
    if (this.hasSeenAll()) return;
    if (!this.matchesTwinBefore(from)) return this.addWays();
    let at = from;
    while (at < this.length && this.values[at] !== EMPTY) at++;
    if (at === this.length) return;
    for (let kind = 0; kind <= 1; kind++) {
      this.values[at] = kind;
      this.addWaysPastTwins(at + 1);
    }
    this.values[at] = EMPTY;
  }

  /** Whether every kind that `values` allows has been seen, so that its ways can add nothing. */
  private hasSeenAll(): boolean {
    const { values, seen, length } = this;
    for (let at = 0; at < length; at++) {
      const allowed = values[at] === EMPTY ? RING | DISC : RING << values[at];
      if (allowed & ~seen[at]) return false;
    }
    return true;
  }

  private matchesTwinBefore(end: number): boolean {
    const { board, values } = this;
    for (let i = 0; i < this.twinCount; i++) {
      let at = 0;
      while (at < end && values[at] === board.cells[board.cellAt(this.twins[i], at)]) at++;
      if (at === end) return true;
    }
    return false;
  }

  /** A kind is possible where the counts that reach it meet those from which the line can end well. */
  private addWays(): void {
    const { values, reach, seen, length } = this;
    // The counts after which a ring, or a disc, starts a new run; and those after one such piece.
    let beforeRing = 1;
    let beforeDisc = 1;
    let oneRing = 0;
    let oneDisc = 0;
    for (let at = 0; at < length; at++) {
      const ring = allIfAny(values[at] ^ 1);
      const disc = allIfAny(values[at]);
      const twoRings = (reach[4 * at + 1] = oneRing & ring);
      const twoDiscs = (reach[4 * at + 3] = (oneDisc << 1) & disc);
      oneRing = reach[4 * at] = beforeRing & ring;
      oneDisc = reach[4 * at + 2] = (beforeDisc << 1) & disc;
      beforeRing = oneDisc | twoDiscs;
      beforeDisc = oneRing | twoRings;
    }
    const totals = (1 << shareOf(length)) | (1 << (length - shareOf(length)));
    // Going back: the counts from which the line ends well if a run of rings, or of discs, stops here;
    // and the same if that run takes one more cell.
    let ringsStop = totals;
    let discsStop = totals;
    let ringsGoOn = 0;
    let discsGoOn = 0;
    for (let at = length - 1; at >= 0; at--) {
      const firstRing = reach[4 * at] & (ringsStop | ringsGoOn);
      const firstDisc = reach[4 * at + 2] & (discsStop | discsGoOn);
      const secondRing = reach[4 * at + 1] & ringsStop;
      const secondDisc = reach[4 * at + 3] & discsStop;
      seen[at] |= (RING & allIfAny(firstRing | secondRing)) | (DISC & allIfAny(firstDisc | secondDisc));
      ringsStop = firstDisc >>> 1;
      discsStop = firstRing;
      ringsGoOn = secondRing;
      discsGoOn = secondDisc >>> 1;
    }
  }
}
