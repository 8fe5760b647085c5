import { lowestBit } from '@puzzles/grid/internal';
import { EMPTY, WORD_STEP, type Bitboard } from '../bitboard';
import type { Piece } from '../puzzle';
import { shareOf } from '../rules';
import type { Sign } from '../signs';
import type { Placement } from '../step';

/** How a line technique uses `Completions`. */
export interface LineSearch {
  /** Whether the technique may be used on this line, which has empty cells. */
  appliesTo: (board: Bitboard, line: number) => boolean;
  /** Whether it leaves out the ways that copy a full parallel line. */
  avoidsTwins: boolean;
}

const RING = 1;
const DISC = 2;

/** What a sign allows of the cell after it: the kind of the cell before, or the other one. */
const ALIKE = 1;
const UNLIKE = 2;

/** -1 (all bits) if `bits` is positive, and 0 if it is 0. A branch would be mispredicted half the time. */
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
  private readonly board: Bitboard;
  private length = 0;
  private readonly values: Uint8Array;
  /** For each place, what the sign before it allows. */
  private readonly allowed: Uint8Array;
  private hasSigns = false;
  /** The numbers of discs that the finished line may have. */
  private totals = 0;
  /** For each place, the kinds that some way puts there. */
  private readonly seen: Uint8Array;
  /**
   * Four sets of disc counts for each place: those that are possible if it holds the first ring of a run, the
   * second ring, the first disc or the second disc.
   */
  private readonly reach: Int32Array;

  constructor(board: Bitboard) {
    const longest = Math.max(board.width, board.height);
    this.board = board;
    this.twins = new Uint8Array(longest);
    this.values = new Uint8Array(longest);
    this.allowed = new Uint8Array(longest).fill(ALIKE | UNLIKE);
    this.seen = new Uint8Array(longest);
    this.reach = new Int32Array(4 * longest);
  }

  /** Chooses the line to analyse. With `avoidTwins`, it also notes the full lines that this one could copy. */
  select(line: number, avoidTwins: boolean): void {
    const { board, values } = this;
    const length = (this.length = board.lengthOf(line));
    this.twinCount = 0;
    const first = board.cellAt(line, 0);
    const stride = board.cellAt(line, 1) - first;
    for (let at = 0; at < length; at++) values[at] = board.cells[first + at * stride];
    this.totals = (1 << shareOf(board, length, 1)) | (1 << (length - shareOf(board, length, 0)));
    if (this.hasSigns || board.hasSigns(line)) this.readSigns(line);
    if (!avoidTwins) return;
    for (let twin = board.findTwin(line); twin >= 0; twin = board.findTwin(line, twin + 1)) {
      this.twins[this.twinCount++] = twin;
    }
  }

  /** Makes the ways obey one of the selected line's signs, or no longer. */
  obeySign({ cells: [low, high], same }: Sign, obeys: boolean): void {
    const { width } = this.board;
    const at = high - low === 1 ? high % width : Math.floor(high / width);
    this.allowed[at] = obeys ? (same ? ALIKE : UNLIKE) : ALIKE | UNLIKE;
  }

  /** Works out which kinds each place of the selected line can hold. False if the line cannot be finished. */
  analyse(): boolean {
    for (let at = 0; at < this.length; at++) this.seen[at] = 0;
    this.addWaysPastTwins(0);
    return this.seen[0] !== 0;
  }

  /** After `analyse`, the first empty place from `from` on that every way fills alike, or -1. */
  nextForced(from: number): number {
    const { values, seen, length } = this;
    for (let at = from; at < length; at++) if (values[at] === EMPTY && seen[at] !== (RING | DISC)) return at;
    return -1;
  }

  /** The piece that every way puts in a place that `nextForced` gave. */
  pieceAt(at: number): Piece {
    return this.seen[at] === DISC ? 1 : 0;
  }

  /** After `analyse`, the pieces that every way puts in the empty cells of the selected `line`. */
  forcedPieces(line: number): Placement[] {
    const pieces: Placement[] = [];
    for (let at = this.nextForced(0); at >= 0; at = this.nextForced(at + 1)) {
      pieces.push({ cell: this.board.cellAt(line, at), value: this.pieceAt(at) });
    }
    return pieces;
  }

  private readSigns(line: number): void {
    const { board, allowed } = this;
    allowed.fill(ALIKE | UNLIKE);
    this.hasSigns = board.hasSigns(line);
    for (let word = 0; word < board.words; word++) {
      for (let sign = ALIKE; sign <= UNLIKE; sign++) {
        for (let rest = board.signMask(line, sign === ALIKE, word); rest !== 0; rest &= rest - 1)
          allowed[word * WORD_STEP + lowestBit(rest) + 1] = sign;
      }
    }
  }

  /**
   * Like `addWays`, but leaves out the ways that copy a twin. It tries both kinds in one empty cell after
   * another, until the filled part differs from every twin and `addWays` can do the rest.
   */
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

  /**
   * Whether `seen` already has every kind that `values` allows, so that searching further can add nothing.
   */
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

  /**
   * Adds to `seen` the kinds that some way to finish `values` has. A forward pass finds the disc counts that
   * can reach each place, and a backward pass keeps those from which the line can end with a legal total.
   */
  private addWays(): void {
    const { values, allowed, reach, seen, length, totals } = this;
    // `beforeRing` holds the counts after which a run of rings may start, and `oneRing` those after its first.
    let beforeRing = 1;
    let beforeDisc = 1;
    let oneRing = 0;
    let oneDisc = 0;
    for (let at = 0; at < length; at++) {
      const ring = allIfAny(values[at] ^ 1);
      const disc = allIfAny(values[at]);
      const alike = allIfAny(allowed[at] & ALIKE);
      const unlike = allIfAny(allowed[at] & UNLIKE);
      const twoRings = (reach[4 * at + 1] = oneRing & ring & alike);
      const twoDiscs = (reach[4 * at + 3] = (oneDisc << 1) & disc & alike);
      oneRing = reach[4 * at] = beforeRing & ring & unlike;
      oneDisc = reach[4 * at + 2] = (beforeDisc << 1) & disc & unlike;
      beforeRing = oneDisc | twoDiscs;
      beforeDisc = oneRing | twoRings;
    }
    // `ringsStop` holds the counts that lead to a legal total if a run of rings stops here, and `ringsGoOn`
    // those that do if the run takes one more cell.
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
