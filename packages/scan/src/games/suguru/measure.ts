import { CELL, MARGIN, type FlatBoard } from '../../flat-board';
import type { Cell } from '../../marks/cell';
import type { Colour } from '../../image/colour';
import { ascending, clamp } from '../../statistics';
import type { Edge } from './edges';
import { stepBetween } from './tints';
import { REACH, SPAN, troughOf, type Trough } from './trough';

/** An edge is measured in sections along its middle, clear of crossings and rounded corners. */
const SECTIONS = 5;
const SECTION_LENGTH = CELL / 8;
/** A given never hides more of a profile than leaves this much on its side of the edge. */
const LEAST_REACH = 6;
/** The colour of each side is taken this far from the edge, in a strip three pixels wide. */
const SIDE = 7;

/** A line along an edge that is darker, or lighter, than the cells on both sides. */
export interface LineInk extends Trough {
  /** The ink of its weakest section, which tells a solid line from a dashed one. */
  unbroken: number;
  /** The ink that has no gap at all along the edge, which leaves out a row of notes beside it. */
  solid: number;
}

/** What one edge shows. */
export interface Measures {
  dark: LineInk;
  light: LineInk;
  /** The ink of a line that differs from both cells in hue. */
  coloured: number;
  /** How much the two cells differ in colour. */
  step: number;
}

/** Writes the mean of a strip along an edge, at each step across it. `from` is counted from the edge's middle. */
function readProfile(
  { width }: FlatBoard,
  band: Float32Array,
  edge: Edge,
  [from, length]: readonly [number, number],
  profile: Float32Array,
): void {
  const across = edge.upright ? 1 : width;
  const along = edge.upright ? width : 1;
  const start = (MARGIN + edge.y * CELL) * width + MARGIN + edge.x * CELL - REACH * across + from * along;
  for (let step = 0; step < SPAN; step++) {
    let sum = 0;
    for (let i = 0, at = start + step * across; i < length; i++, at += along) sum += band[at];
    profile[step] = sum / length;
  }
}

/** How far a profile may go into a cell before it meets the cell's given. */
function reachInto({ mark, givenCost }: Cell, upright: boolean, isBefore: boolean): number {
  if (!mark || givenCost > 0) return REACH;
  const [start, size] = upright ? [mark.left, mark.width] : [mark.top, mark.height];
  const gap = Math.floor(CELL * (isBefore ? 1 - start - size : start));
  return clamp(gap, LEAST_REACH, REACH);
}

/** Leaves out the strongest section, which a stroke may cross, and the weakest, which may be a flaw in the print. */
function lineOfSections(sections: readonly Trough[], solid: number): LineInk {
  const typical = (values: number[]): number => {
    const [, low, middle, high] = values.sort(ascending);
    return (low + middle + high) / 3;
  };
  const inks = sections.map(({ ink }) => ink);
  return {
    solid,
    unbroken: Math.min(...inks),
    ink: typical(inks),
    depth: typical(sections.map(({ depth }) => depth)),
    allInk: typical(sections.map(({ allInk }) => allInk)),
  };
}

/** The ink of the line that is seen, whether that is dark or light. */
export function strongestInk({ dark, light }: Measures): number {
  return Math.max(dark.ink, light.ink);
}

const WHOLE = [(-SECTIONS * SECTION_LENGTH) / 2, SECTIONS * SECTION_LENGTH] as const;
const [profile, inverted, red, green, blue] = Array.from({ length: 5 }, () => new Float32Array(SPAN));

function invertProfile(): void {
  for (let step = 0; step < SPAN; step++) profile[step] = 255 - profile[step];
}

/** The ink of a dark and of a light line, counting at each step across only the pixel along it that has least. */
function solidInks({ width, light }: FlatBoard, edge: Edge, first: number, last: number): [number, number] {
  const [across, along] = edge.upright ? [1, width] : [width, 1];
  const start = (MARGIN + edge.y * CELL) * width + MARGIN + edge.x * CELL - REACH * across + WHOLE[0] * along;
  for (let step = first; step <= last; step++) {
    let lightest = 0;
    let darkest = 255;
    for (let i = 0, at = start + step * across; i < WHOLE[1]; i++, at += along) {
      lightest = Math.max(lightest, light[at]);
      darkest = Math.min(darkest, light[at]);
    }
    profile[step] = lightest;
    inverted[step] = 255 - darkest;
  }
  return [troughOf(profile, first, last).ink, troughOf(inverted, first, last).ink];
}

/** The most ink that the last edge read shows in its redness or blueness, either way. */
function colouredInk(first: number, last: number): number {
  let most = 0;
  for (const blueShare of [0, 1]) {
    for (let step = 0; step < SPAN; step++) {
      const hue = blueShare ? blue[step] - (red[step] + green[step]) / 2 : red[step] - green[step];
      profile[step] = (255 + hue) / 2;
    }
    most = Math.max(most, troughOf(profile, first, last).ink);
    invertProfile();
    most = Math.max(most, troughOf(profile, first, last).ink);
  }
  return most;
}

function colourAround(step: number): Colour {
  const mean = (band: Float32Array): number => (band[step - 1] + band[step] + band[step + 1]) / 3;
  return [mean(red), mean(green), mean(blue)];
}

export function measureEdge(board: FlatBoard, cells: readonly Cell[], edge: Edge): Measures {
  const [before, after] = [cells[edge.before], cells[edge.after]];
  const first = REACH - reachInto(before, edge.upright, true);
  const last = REACH + reachInto(after, edge.upright, false) - 1;
  const dark: Trough[] = [];
  const light: Trough[] = [];
  for (let section = 0; section < SECTIONS; section++) {
    readProfile(board, board.light, edge, [WHOLE[0] + section * SECTION_LENGTH, SECTION_LENGTH], profile);
    dark.push(troughOf(profile, first, last));
    invertProfile();
    light.push(troughOf(profile, first, last));
  }
  readProfile(board, board.red, edge, WHOLE, red);
  readProfile(board, board.green, edge, WHOLE, green);
  readProfile(board, board.blue, edge, WHOLE, blue);
  // A change of tint shows both between the cells' middles and right at the edge. A shadow or a digit seldom does.
  const nearStep = stepBetween(
    colourAround(Math.max(REACH - 1 - SIDE, first + 1)),
    colourAround(Math.min(REACH + SIDE, last - 1)),
  );
  const [solidDark, solidLight] = solidInks(board, edge, first, last);
  return {
    dark: lineOfSections(dark, solidDark),
    light: lineOfSections(light, solidLight),
    coloured: colouredInk(first, last),
    step: Math.min(nearStep, stepBetween(before.ground, after.ground)),
  };
}
