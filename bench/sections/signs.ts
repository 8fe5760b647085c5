import { LEVELS } from '@puzzles/games';
import { choicesOf } from '@puzzles/play';
import { takuzuOf, withSignsOf, type Combination } from '../combinations';
import { figure, table } from '../markdown';
import { worstOf, type Findings, type Run } from '../section';
import { inTurns, timeCalls } from '../timing';

/** A round makes puzzles of about this many cells in all, so that small boards are timed as well as large ones. */
const CELLS_PER_ROUND = 20_000;
const ROUNDS = 5;

/** Making a Takuzu with signs, against a plain one of its size and level. */
export function signsSection({ scaled }: Run): Findings {
  const { sizes } = choicesOf('takuzu');
  const compared = sizes.map((size) =>
    LEVELS.map((level) => {
      const timer =
        ({ generate }: Combination) =>
        (): number =>
          timeCalls(scaled(Math.ceil(CELLS_PER_ROUND / size ** 2)), generate).mean;
      const { slow, fast } = inTurns(
        scaled(ROUNDS),
        timer(withSignsOf(size, level)),
        timer(takuzuOf(size, level)),
      );
      return { name: `${size}×${size} ${level}`, slow, fast, ratio: slow / fast };
    }),
  );
  const { name, slow, fast, ratio } = worstOf(compared.flat(), (each) => each.ratio);
  const rows = compared.map((levels, index) => [
    `${sizes[index]}×${sizes[index]}`,
    ...levels.map((each) => `${figure(each.slow)} (${figure(each.ratio)}×)`),
  ]);
  return {
    targets: [
      {
        work: 'Takuzu with signs against plain, worst size and level',
        measured: `${figure(slow)} ms against ${figure(fast)} ms (${name})`,
        value: ratio,
        unit: '× the time',
        better: 'lower',
        must: 3,
        aim: 1.5,
      },
    ],
    tables: [table('One Takuzu with signs, mean in ms (against a plain one)', ['Board', ...LEVELS], rows)],
  };
}
