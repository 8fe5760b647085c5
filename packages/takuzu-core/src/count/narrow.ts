/** The kinds that a cell may still take: a set of these two bits. */
export const RING = 1;
export const DISC = 2;
export const EITHER = RING | DISC;

/**
 * Keeps only the kinds that some legal filling of a line has. A filling is a row of blocks, each one
 * or two alike, in alternating kinds. The tables hold sets of disc counts, as bit masks, for each
 * border between cells.
 */
export class LineNarrower {
  /** The counts left of a border at which a block of rings, or of discs, may begin. */
  private readonly ringsBegin: Int32Array;
  private readonly discsBegin: Int32Array;
  /** The counts left of a border from which the rest can be filled, beginning with rings, or discs. */
  private readonly ringsFinish: Int32Array;
  private readonly discsFinish: Int32Array;

  constructor(longest: number) {
    this.ringsBegin = new Int32Array(longest + 2);
    this.discsBegin = new Int32Array(longest + 2);
    this.ringsFinish = new Int32Array(longest + 2);
    this.discsFinish = new Int32Array(longest + 2);
  }

  /** Writes to `kept` what is left of `kinds`, which has a 0 after its `length` cells. */
  narrow(kinds: Uint8Array, length: number, kept: Uint8Array): void {
    const { ringsBegin, discsBegin, ringsFinish, discsFinish } = this;
    ringsFinish[length] = discsFinish[length] = (1 << (length >> 1)) | (1 << ((length + 1) >> 1));
    for (let i = length - 1; i >= 0; i--) {
      const one = kinds[i];
      const two = one & kinds[i + 1];
      ringsFinish[i] = (one & RING ? discsFinish[i + 1] : 0) | (two & RING ? discsFinish[i + 2] : 0);
      discsFinish[i] =
        (one & DISC ? ringsFinish[i + 1] >> 1 : 0) | (two & DISC ? ringsFinish[i + 2] >> 2 : 0);
    }
    ringsBegin[0] = discsBegin[0] = 1;
    ringsBegin[1] = discsBegin[1] = kept[0] = 0;
    for (let i = 0; i < length; i++) {
      const one = kinds[i];
      const two = one & kinds[i + 1];
      const oneRing = one & RING ? ringsBegin[i] & discsFinish[i + 1] : 0;
      const twoRings = two & RING ? ringsBegin[i] & discsFinish[i + 2] : 0;
      const oneDisc = one & DISC ? (discsBegin[i] << 1) & ringsFinish[i + 1] : 0;
      const twoDiscs = two & DISC ? (discsBegin[i] << 2) & ringsFinish[i + 2] : 0;
      discsBegin[i + 1] |= oneRing;
      discsBegin[i + 2] = twoRings;
      ringsBegin[i + 1] |= oneDisc;
      ringsBegin[i + 2] = twoDiscs;
      kept[i + 1] = (twoRings ? RING : 0) | (twoDiscs ? DISC : 0);
      kept[i] |= kept[i + 1] | (oneRing ? RING : 0) | (oneDisc ? DISC : 0);
    }
  }
}
