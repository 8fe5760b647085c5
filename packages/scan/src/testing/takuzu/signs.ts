import type { Puzzle } from '@puzzles/games';
import { grown } from '../pen';
import type { Drawing } from '../style';

/** What lies behind a sign: the board's own line, a patch cleared of it, or a round chip. */
export type Backing = 'none' | 'patch' | 'chip';

export function drawSigns(puzzle: Puzzle<'takuzu'>, { pen, chance, theme }: Drawing, backing: Backing): void {
  const reach = Math.max(chance.between(0.075, 0.115), 3 * pen.pixel);
  const colour = chance.pick([theme.ink, theme.ink, theme.accent(30)]);
  const stroke = { colour, width: reach * chance.between(0.26, 0.38), round: true };
  const turned = chance.happens(0.3);
  for (const { cells, same } of puzzle.signs ?? []) {
    const [x, y] = [
      cells.map((cell) => cell % puzzle.width),
      cells.map((cell) => Math.floor(cell / puzzle.width)),
    ];
    pen.moved((x[0] + x[1] + 1) / 2, (y[0] + y[1] + 1) / 2, () => {
      if (backing === 'patch')
        pen.fill(grown({ left: 0, top: 0, width: 0, height: 0 }, reach * 1.4), theme.ground);
      if (backing === 'chip') {
        pen.disc(0, 0, reach * 1.7, theme.ground);
        pen.ring(0, 0, reach * 1.7, { colour: theme.tone(0.3), width: 0.012 });
      }
      for (const side of [-reach, reach]) {
        if (!same) pen.line(-0.85 * reach, 0.85 * side, 0.85 * reach, -0.85 * side, stroke);
        else if (turned && x[0] === x[1]) pen.line(0.48 * side, -reach, 0.48 * side, reach, stroke);
        else pen.line(-reach, 0.48 * side, reach, 0.48 * side, stroke);
      }
    });
  }
}
