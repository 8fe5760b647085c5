import { GAME_NAMES, PuzzleError, type GameName } from '@puzzles/games';
import { scan, type Picture, type Scanned } from '@puzzles/scan';
import { OTHER_NAMES, simulateOther } from '../../packages/scan/src/testing/other';
import { isReadExactly, simulate, stylesOf, type Kind } from '../../packages/scan/src/testing/simulate';
import { figure, table } from '../markdown';
import type { Findings, Run, Target } from '../section';

/** How many pictures of each game. */
const PICTURES: [Kind, number][] = [
  ['photo', 300],
  ['scan', 40],
  ['screenshot', 100],
];
const OTHERS_OF_EACH = 10;

/** How one picture of a puzzle was read. */
interface Outcome {
  game: GameName;
  kind: Kind;
  style: string;
  exact: boolean;
  refused: boolean;
  doubted: boolean;
}

/** `null` for a picture in which `scan` finds no puzzle. */
export function scanOrNull(picture: Picture): Scanned | null {
  try {
    return scan(picture);
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'BAD_PICTURE') return null;
    throw error;
  }
}

const isSilentlyWrong = ({ exact, refused, doubted }: Outcome): boolean => !exact && !refused && !doubted;
const exactOf = (outcomes: Outcome[]): Outcome[] => outcomes.filter(({ exact }) => exact);
const outOf = (some: unknown[], all: unknown[]): string => `${some.length} of ${all.length}`;

async function readPuzzles(run: Run, game: GameName): Promise<Outcome[]> {
  const styles = stylesOf(game);
  const outcomes: Outcome[] = [];
  for (const [kind, count] of PICTURES) {
    for (let index = 0; index < run.scaled(count); index++) {
      const [seed, style] = [`benchmark ${game} ${kind} ${index}`, styles[index % styles.length]];
      const simulated = await simulate({ seed, kind, style });
      const read = scanOrNull(simulated.picture);
      const exact = read !== null && isReadExactly(simulated, read.puzzle);
      const outcome = {
        game,
        kind,
        style,
        exact,
        refused: read === null,
        doubted: Boolean(read?.doubts.length),
      };
      if (isSilentlyWrong(outcome))
        console.error(`Misread with no doubt: ${JSON.stringify({ seed, kind, style })}`);
      outcomes.push(outcome);
    }
  }
  return outcomes;
}

/** For each thing that is no puzzle, what came of each picture of it. */
async function readOthers(run: Run): Promise<{ shows: string; reads: (Scanned | null)[] }[]> {
  const others = OTHER_NAMES.map((shows) => ({ shows, reads: [] as (Scanned | null)[] }));
  for (const { shows, reads } of others) {
    while (reads.length < run.scaled(OTHERS_OF_EACH)) {
      reads.push(scanOrNull((await simulateOther(`benchmark ${shows} ${reads.length}`, { shows })).picture));
    }
  }
  return others;
}

export const titleOf = (game: GameName): string => game[0].toUpperCase() + game.slice(1);

function shareTarget(outcomes: Outcome[], game: GameName): Target {
  const photos = outcomes.filter((each) => each.game === game && each.kind === 'photo');
  return {
    work: `Photos of a ${titleOf(game)} read exactly`,
    measured: outOf(exactOf(photos), photos),
    value: (100 * exactOf(photos).length) / photos.length,
    unit: '%',
    better: 'higher',
    must: 95,
    aim: 99,
  };
}

function kindTable(outcomes: Outcome[]): string {
  const rows = GAME_NAMES.flatMap((game) =>
    PICTURES.map(([kind]) => {
      const all = outcomes.filter((each) => each.game === game && each.kind === kind);
      const exact = exactOf(all);
      const doubted = exact.filter((each) => each.doubted).length;
      return [
        `${titleOf(game)} ${kind}s`,
        outOf(exact, all),
        `${doubted} (${figure((100 * doubted) / Math.max(exact.length, 1))}%)`,
        String(all.filter((each) => !each.exact && each.doubted).length),
        String(all.filter(isSilentlyWrong).length),
        String(all.filter((each) => each.refused).length),
      ];
    }),
  );
  const columns = [
    'Pictures',
    'Read exactly',
    'Of those, with doubts',
    'Misread, with doubts',
    'Misread, with none',
    'Refused',
  ];
  return table('By kind of picture', columns, rows);
}

function styleTable(outcomes: Outcome[]): string {
  const rows = GAME_NAMES.flatMap((game) =>
    stylesOf(game).map((style) => [
      titleOf(game),
      `\`${style}\``,
      ...PICTURES.map(([kind]) => {
        const all = outcomes.filter((each) => each.style === style && each.kind === kind);
        return outOf(exactOf(all), all);
      }),
    ]),
  );
  return table('Read exactly, by style', ['Game', 'Style', 'Photos', 'Scans', 'Screenshots'], rows);
}

/** How well simulated pictures are read, and whether those of other things are refused. */
export async function readingFindings(run: Run): Promise<Findings> {
  const outcomes: Outcome[] = [];
  for (const game of GAME_NAMES) outcomes.push(...(await readPuzzles(run, game)));
  const others = await readOthers(run);
  const otherReads = others.flatMap(({ reads }) => reads);
  const silent: Target = {
    work: 'Misreadings with no doubt raised',
    measured: `in ${outcomes.length} pictures of puzzles and ${otherReads.length} of other things`,
    value:
      outcomes.filter(isSilentlyWrong).length + otherReads.filter((read) => read?.doubts.length === 0).length,
    unit: '',
    better: 'lower',
    must: 0,
  };
  const refusals = others.map(({ shows, reads }) => [
    `\`${shows}\``,
    outOf(
      reads.filter((read) => read === null),
      reads,
    ),
  ]);
  return {
    targets: [...GAME_NAMES.map((game) => shareTarget(outcomes, game)), silent],
    tables: [
      kindTable(outcomes),
      styleTable(outcomes),
      table('Pictures of other things', ['Shows', 'Refused'], refusals),
    ],
  };
}
