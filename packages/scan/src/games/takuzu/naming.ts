// Which kind is 1 and which is 0. It follows how the same symbols are read in text, where the sun is 1.
import type { Cell } from '../../marks/cell';
import { lightOf, medianColour, type Colour } from '../../image/colour';
import { median } from '../../statistics';
import { colourGap, hueGap, VIVID, vividness } from './colours';
import { characterCosts } from './figures';
import type { Look } from './look';

/** A figure with less contrast or size than this, such as a lock, is not what names its kind. */
const LEAST = { strength: 0.09, extent: 0.25 };
/** Two kinds whose grounds are this far apart are tiles, whatever they bear. Shade and shadow make less difference. */
const TILE_GAP = 70;
/** A ground darker than this is a dark theme's, on which light ink stands for black. */
const DARK_GROUND = 75;

/** A figure more lopsided than this is taken for a moon. */
const CRESCENT = 0.3;
/** The short side of a figure's box over its long side: a 1 has less than the first, and a 0 less than the second. */
const BREADTH = { bar: 0.55, oval: 0.85 };

/** What the pieces of one kind usually look like. */
interface Kind extends Omit<Look, 'figure' | 'cover' | 'surrounds' | 'central'> {
  /** The piece that they read as, if they are characters. */
  written: 0 | 1 | null;
  /** The short side of their box over its long side, which is the same however the picture is turned. */
  breadth: number;
}

function pieceWritten({ mark }: Cell, { cover }: Look): number | null {
  /** A character covers less of its cell than this, and reads so much better as itself than as some other shape. */
  const CHARACTER = { cover: 0.45, lead: 2 };
  if (!mark || cover > CHARACTER.cover || mark.glyphCosts.other < CHARACTER.lead) return null;
  const piece = characterCosts(mark).indexOf(0);
  return piece < 0 ? null : piece;
}

function breadthOf({ mark }: Cell): number {
  return mark ? Math.min(mark.width, mark.height) / Math.max(mark.width, mark.height) : 1;
}

/** The usual look of some cells. */
export function kindOf(members: readonly number[], looks: readonly Look[], cells: readonly Cell[]): Kind {
  const usual = (measure: (look: Look) => number): number =>
    median(members.map((cell) => measure(looks[cell])));
  const colour = (part: 'ground' | 'body' | 'core' | 'ink'): Colour =>
    medianColour(members.map((cell) => looks[cell][part]));
  const read = members.map((cell) => pieceWritten(cells[cell], looks[cell]));
  return {
    ground: colour('ground'),
    body: colour('body'),
    core: colour('core'),
    ink: colour('ink'),
    strength: usual(({ strength }) => strength),
    extent: usual(({ extent }) => extent),
    lopsidedness: usual(({ lopsidedness }) => lopsidedness),
    breadth: median(members.map((cell) => breadthOf(cells[cell]))),
    written:
      ([0, 1] as const).find((piece) => 2 * read.filter((each) => each === piece).length > read.length) ??
      null,
  };
}

function hasFigure({ strength, extent }: Kind): boolean {
  return strength >= LEAST.strength && extent >= LEAST.extent;
}

/** Whether the ground shows in the middle, as in a ring, or something beyond it, as in a white disc with a rim. */
function isHollow({ core, ink, ground }: Kind): boolean {
  /** The core of a blurred 0 takes on this share of its ink. */
  const BLUR = 0.45;
  /** On a dark ground, a core that is darker still by this share is a black disc with a light rim. */
  const BLACKER = 0.4;
  const [inside, stroke] = [lightOf(core) - lightOf(ground), lightOf(ink) - lightOf(ground)];
  if (stroke > 0 && inside < -BLACKER * lightOf(ground)) return false;
  return (
    colourGap(core, ground) < BLUR * colourGap(ink, ground) ||
    (stroke < 0 && inside > 0 && vividness(core) < VIVID)
  );
}

/** Whether a kind is a closed ring that is longer than it is broad: the digit 0, whichever way up. */
function isOval(kind: Kind): boolean {
  const isRing =
    kind.written === 0 || (isHollow(kind) && kind.lopsidedness < CRESCENT && kind.breadth > BREADTH.bar);
  return hasFigure(kind) && isRing && kind.breadth < BREADTH.oval;
}

/** Above 0 for a shape that is 1 whatever its colour, below 0 for one that is 0, and 0 if the colour decides. */
function rankOfShape(kind: Kind): number {
  if (!hasFigure(kind)) return 0;
  // A 1 that is turned reads as no character, and is as lopsided as a moon.
  if (kind.written !== 1 && isOval(kind)) return -3;
  if (kind.written !== null) return kind.written === 1 ? 1 : -1;
  if (kind.breadth < BREADTH.bar) return 1;
  // An outlined sun is hollow too, so the moon ranks lower still.
  if (kind.lopsidedness > CRESCENT) return -2;
  return isHollow(kind) ? -1 : 0;
}

/** The colour of a solid piece. */
function colourOf(kind: Kind): Colour {
  /** A body this far from the ground is the piece's own colour. */
  const FILLED = 12;
  const fillsBody = colourGap(kind.body, kind.ground) > FILLED;
  if (fillsBody || !hasFigure(kind)) return kind.body;
  return isHollow(kind) ? kind.ink : kind.core;
}

/** Above 0 for red, orange and yellow, and below 0 for green and blue. */
function warmthOf([red, green, blue]: Colour): number {
  return (red - 0.4 * green - 0.6 * blue) / Math.max(red, green, blue, 1);
}

/** Of two colours the warmer is 1. Where one is black, grey or white, the darker is. */
function isColourOfOne(colour: Colour, other: Colour): boolean {
  /** Two shades of one colour differ in warmth by less than this. */
  const SAME_HUE = 0.15;
  const warmer = warmthOf(colour) - warmthOf(other);
  const byWarmth = Math.min(vividness(colour), vividness(other)) > VIVID / 2 && Math.abs(warmer) > SAME_HUE;
  return byWarmth ? warmer > 0 : lightOf(colour) < lightOf(other);
}

/** Whether one kind is clearly darker than its ground and the other clearly lighter, as black and white stones are. */
function areOpposite(kind: Kind, other: Kind): boolean {
  /** Clearly darker is this share of the brightness at most. */
  const DARKER = 0.85;
  const isDark = ({ body, ground }: Kind): boolean => lightOf(body) < DARKER * lightOf(ground);
  const isLight = ({ body, ground }: Kind): boolean => lightOf(ground) < DARKER * lightOf(body);
  return (isDark(kind) && isLight(other)) || (isLight(kind) && isDark(other));
}

/** Whether a kind is 1, on a board that has the other kind too. */
export function isOneBeside(kind: Kind, other: Kind): boolean {
  const areTiles =
    hueGap(kind.ground, other.ground) > TILE_GAP && kind.written === null && other.written === null;
  if (areTiles || areOpposite(kind, other)) return isColourOfOne(kind.body, other.body);
  const rank = rankOfShape(kind) - rankOfShape(other);
  return rank === 0 ? isColourOfOne(colourOf(kind), colourOf(other)) : rank > 0;
}

/** Whether the only kind on a board is 1. */
export function isOneAlone(kind: Kind, empty: Kind | null): boolean {
  const ground = (empty ?? kind).ground;
  const isTile = colourGap(kind.ground, ground) > TILE_GAP && kind.written === null;
  const rank = isTile && vividness(kind.ground) < VIVID ? 0 : rankOfShape(kind);
  if (rank !== 0) return rank > 0;
  const colour = isTile ? kind.body : colourOf(kind);
  // A coloured disc may be the partner of a ring, so it is 1 even if it is blue.
  if (vividness(colour) > VIVID) return (hasFigure(kind) && !isTile) || warmthOf(colour) > 0;
  return lightOf(ground) < DARK_GROUND || lightOf(colour) < lightOf(ground);
}
