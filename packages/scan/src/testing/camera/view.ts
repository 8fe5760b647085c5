import type { Point } from '../../picture';
import type { Chance } from '../chance';
import type { Size } from '../style';

/** How a page lies in a picture of this size. */
export interface View extends Size {
  see: (x: number, y: number) => Point;
  /** The side of a cell in the middle of the board, in pixels. */
  cell: number;
}

/** The limits of how a page is held. Angles are in degrees. */
export interface Pose {
  turn: number;
  tilt: number;
  /** How far the paper leaves its plane, as a share of the board's longer side. */
  bend: number;
}

const RADIANS = Math.PI / 180;
/** Nobody stands so far back that a cell has fewer pixels than this, if the frame allows more. */
const SMALLEST_CELL = 32;
/** The most of the frame's width or height that the board fills. */
const FULLEST = 0.94;

/** A pinhole camera that looks at the middle of the board. */
function projection(board: Size, pose: Pose, chance: Chance): View['see'] {
  const side = Math.max(board.width, board.height);
  // A phone's lens frames a board from between one and two times its side away.
  const distance = side * chance.between(1.2, 2.2);
  const turn = chance.within(pose.turn) * RADIANS;
  const pitch = chance.between(-0.4, 1) * pose.tilt * RADIANS;
  const yaw = chance.within(0.6 * pose.tilt) * RADIANS;
  const depth = chance.between(0.4, 1) * pose.bend * side;
  const across = chance.pick([0, Math.PI / 2]) + chance.within(0.4);
  const [waves, phase] = [chance.between(2.5, 4.5) / side, chance.within(Math.PI)];
  return (pageX, pageY) => {
    const [x, y] = [pageX - board.width / 2, pageY - board.height / 2];
    const z = depth * Math.sin((x * Math.cos(across) + y * Math.sin(across)) * waves + phase);
    const down = y * Math.cos(pitch) + z * Math.sin(pitch);
    const away = z * Math.cos(pitch) - y * Math.sin(pitch);
    const right = x * Math.cos(yaw) + away * Math.sin(yaw);
    const scale = distance / (distance + away * Math.cos(yaw) - x * Math.sin(yaw));
    return {
      x: (right * Math.cos(turn) - down * Math.sin(turn)) * scale,
      y: (right * Math.sin(turn) + down * Math.cos(turn)) * scale,
    };
  };
}

/** A view with the whole board in the frame. */
export function pickView(board: Size, pose: Pose, megapixels: number, chance: Chance): View {
  const upright = board.width === board.height ? chance.happens(0.7) : board.height > board.width;
  const short = Math.round(Math.sqrt(megapixels * 1e6 * 0.75));
  const long = Math.round((short * 4) / 3);
  const [width, height] = upright ? [short, long] : [long, short];
  const project = projection(board, pose, chance);
  const outline = [0, 0.5, 1].flatMap((x) =>
    [0, 0.5, 1].map((y) => project(x * board.width, y * board.height)),
  );
  const [xs, ys] = [outline.map(({ x }) => x), outline.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [wide, high] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const largest = FULLEST * Math.min(width / wide, height / high);
  const cell = Math.min(Math.max(largest * chance.between(0.55, 1), SMALLEST_CELL), largest);
  const shiftX = (width - wide * cell) * chance.between(0.25, 0.75) - left * cell;
  const shiftY = (height - high * cell) * chance.between(0.25, 0.75) - top * cell;
  const see: View['see'] = (pageX, pageY) => {
    const { x, y } = project(pageX, pageY);
    return { x: x * cell + shiftX, y: y * cell + shiftY };
  };
  return { width, height, cell, see };
}

/** The place on the page that is seen at a pixel, found by Newton's method from a place near it. */
export function placeSeenAt({ see }: View, pixel: Point, near: Point): Point {
  const STEP = 0.01;
  let { x, y } = near;
  for (let round = 0; round < 20; round++) {
    const seen = see(x, y);
    const [missX, missY] = [pixel.x - seen.x, pixel.y - seen.y];
    if (Math.abs(missX) + Math.abs(missY) < 0.02) break;
    const [right, down] = [see(x + STEP, y), see(x, y + STEP)];
    const [a, b, c, d] = [right.x - seen.x, down.x - seen.x, right.y - seen.y, down.y - seen.y];
    const scale = STEP / (a * d - b * c);
    x += (d * missX - b * missY) * scale;
    y += (a * missY - c * missX) * scale;
  }
  return { x, y };
}
